import {
  fields,
  hasKey,
  listOf,
  located,
  prose,
  type Reader,
  type Reading,
  refuse,
  text,
  wholeNumber,
} from "./readers.js";
import type { WrittenBag, WrittenTokens } from "./theme.js";
import type { Mapping, Scalar, Value } from "./yaml.js";

const count = wholeNumber(0, 100);
const TOKEN_KEYS = { count, trigger: located(wholeNumber(1, 12)) };

const key = (name: string, near: Value): Scalar => ({ kind: "scalar", text: name, span: near.span });

/** `monster: 4` is short for `monster: { count: 4 }`. */
function longhand(value: Value): Value {
  if (value.kind !== "scalar") return value;
  return { kind: "mapping", pairs: [{ key: key("count", value), value }], inBraces: false, span: value.span };
}

const tokens: Reader<WrittenTokens> = (value, name, reading) => fields(TOKEN_KEYS)(longhand(value), name, reading);

const countOnly: Reader<number> = (value, name, reading) => fields({ count })(longhand(value), name, reading)?.count;

const readKind = fields({ name: prose, ...TOKEN_KEYS, effect: prose, icon: located(text) });

type ExtraKind = NonNullable<WrittenBag["extra"]>[number];

function extraKind(value: Value, _: string, reading: Reading): ExtraKind | undefined {
  const kind = readKind(value, "a kind of token", reading);
  if (kind?.name) return { ...kind, name: kind.name };
  if (kind && !hasKey(value, "name")) refuse(reading, value.span, "this kind of token has no name", 'add "name: "');
  return undefined;
}

/** The author's kinds: a list of them, or a mapping from each name. */
const extraKinds: Reader<ExtraKind[]> = (value, name, reading) => {
  if (value.kind !== "mapping" || hasKey(value, "name")) return listOf(extraKind)(value, name, reading);
  const items = value.pairs.map((pair): Value => {
    const kind = longhand(pair.value);
    if (kind.kind !== "mapping") return kind;
    return { ...kind, pairs: [{ key: key("name", pair.key), value: pair.key }, ...kind.pairs] } satisfies Mapping;
  });
  return listOf(extraKind)({ kind: "list", items, span: value.span }, name, reading);
};

export const readBag: Reader<WrittenBag> = fields({
  monster: tokens,
  trap: tokens,
  blank: countOnly,
  restock: countOnly,
  extra: extraKinds,
});
