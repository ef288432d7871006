import {
  type Fields,
  fields,
  hasKey,
  listOf,
  located,
  type Reader,
  refuse,
  scalar,
  text,
  wholeNumber,
  wordsOf,
  yesOrNo,
} from "./readers.js";
import { DOOR_KINDS, type SizeCount, type WrittenTiles } from "./theme.js";

const LONGEST_TILE = 30;
const count = wholeNumber(0, 200);

/** Reads `5x4`. */
export function squares(least: number, most: number): Reader<[number, number]> {
  return scalar((written): [number, number] | undefined => {
    const [across = 0, deep = 0] = (/^(\d+)\s*(?:[x×*]|by)\s*(\d+)$/i.exec(written) ?? []).slice(1).map(Number);
    return Math.min(across, deep) >= least && Math.max(across, deep) <= most ? [across, deep] : undefined;
  }, `squares across and deep, such as 5x4, each from ${least} to ${most}`);
}

const size = squares(1, LONGEST_TILE);

const sizeCount: Reader<SizeCount> = (value, name, reading) => {
  const read =
    value.kind === "scalar" ? { size: size(value, name, reading) } : fields({ size, count })(value, name, reading);
  if (value.kind === "mapping" && !hasKey(value, "size"))
    refuse(reading, value.span, "this tile has no size", 'add "size: 5x4"');
  return read?.size && { count: 1, ...read, size: read.size };
};

/** Sizes in a list, or a mapping from each size to its count. `0` or `none` is no tiles. */
const sizes: Reader<SizeCount[]> = (value, name, reading) => {
  if (value.kind === "scalar" && /^(0|none)$/i.test(value.text)) return [];
  if (value.kind !== "mapping" || hasKey(value, "size")) return wordsOf(sizeCount)(value, name, reading);
  return value.pairs.flatMap((pair) => {
    const [shape, copies] = [size(pair.key, name, reading), count(pair.value, pair.key.text, reading)];
    return shape && copies !== undefined ? [{ size: shape, count: copies }] : [];
  });
};

/** A count, or yes for the usual count, or a mapping. */
function countOr<T>(read: Reader<T>): Reader<number | boolean | T> {
  return (value, name, reading) => {
    if (value.kind !== "scalar") return read(value, name, reading);
    return (/^\d/.test(value.text) ? count : yesOrNo)(value, name, reading);
  };
}

const doors = countOr(fields(Object.fromEntries(DOOR_KINDS.map((kind) => [kind, count])) satisfies Fields));
const sheets = wholeNumber(0, 20);

const uncut: Reader<NonNullable<WrittenTiles["uncut"]>> = (value, name, reading) =>
  value.kind === "scalar"
    ? yesOrNo(value, name, reading)
    : fields({ rooms: sheets, corridors: sheets, doors: sheets })(value, name, reading);

const readKeys = fields({
  standard: yesOrNo,
  rooms: sizes,
  corridors: sizes,
  corners: count,
  junctions: count,
  crossroads: count,
  "dead-ends": count,
  stairs: count,
  "spiral-stairs": count,
  doors,
  "secret-doors": count,
  "standing-doors": doors,
  furniture: (value, name, reading) =>
    (value.kind === "scalar" ? wordsOf : listOf)(located(text))(value, name, reading),
  uncut,
});

export const readTiles: Reader<WrittenTiles> = (value, name, reading) => {
  const keys = readKeys(value, name, reading);
  return keys && ({ ...keys, span: value.span } as WrittenTiles);
};
