import nicknames from "../../templates/icons.json" with { type: "json" };
import { at, remember } from "../base/lists.js";
import { BLACK, type Colour, type Frame, fill, type Item, placeWith, stamp, transformed } from "../drawing/frame.js";
import { scaling } from "../drawing/geometry.js";
import { type Path, svgPath } from "../drawing/path.js";
import type { IconFile } from "./icon-file.js";

export interface Icons {
  names(): string[];
  has(name: string): boolean;
  draw(name: string, size: number, colour?: Colour): Frame;
  /** Its drawing, in a square of 512. */
  outline(name: string): Path;
  /** The icons that a drawing shows. */
  usedIn(frame: Frame): ReadonlySet<string>;
  /** An icon for the last word of some text that has one. */
  guess(text: string): string | undefined;
}

const VIEW = 512;
/** A stamp is written as finely as its own size needs, so this is about the largest that an icon prints. */
const STAMP = 64;
const NICKNAMES = new Map(Object.entries(nicknames));

/** The game-icons.net set, to draw and to search. */
export function openIcons({ names, starts, textAt }: IconFile): Icons {
  const numbers = new Map<string, number>();
  for (let i = 0; i < names.length; i++) numbers.set(names[i] as string, i);
  const drawn = new Map<string, Frame>();
  const has = (name: string): boolean => numbers.has(name);
  const [paths, namesOfPaths] = [new Map<string, Path>(), new Map<Path, string>()];
  const outline = (name: string): Path =>
    remember(paths, name, () => {
      const number = numbers.get(name);
      const body = number === undefined ? "" : textAt(at(starts, number), at(starts, number + 1));
      const path = [...body.matchAll(/ d=\\"([^\\]+)/g)].flatMap(([, data = ""]) => svgPath(data));
      if (body) namesOfPaths.set(path, name);
      return path;
    });

  // An icon is known by its path, which inking and scaling keep. Art is cached, so calls to `draw` would not tell.
  const shown = new WeakMap<Frame, Set<string>>();
  const usedIn = (frame: Frame): Set<string> => remember(shown, frame, () => gather(frame.items, new Set()));
  function gather(items: readonly Item[], found: Set<string>): Set<string> {
    for (const item of items) {
      if (item.kind === "shape") {
        const name = namesOfPaths.get(item.path);
        if (name) found.add(name);
      } else if (item.kind === "placement" && item.frame.isStamp)
        for (const name of usedIn(item.frame)) found.add(name);
      else if (item.kind === "placement" && !item.frame.isText) gather(item.frame.items, found);
      else if ("items" in item) gather(item.items, found);
    }
    return found;
  }

  return {
    outline,
    usedIn,
    names: () => [...names],
    has,
    draw(name, size, colour = BLACK) {
      const icon = remember(drawn, `${name} ${colour}`, () =>
        stamp({ width: STAMP, height: STAMP }, () => [
          transformed(scaling(STAMP / VIEW), [fill(outline(name), colour)]),
        ]),
      );
      return { width: size, height: size, items: [placeWith(icon, scaling(size / STAMP))] };
    },
    guess: (text) =>
      (text.toLowerCase().match(/[a-z]{3,}/g) ?? [])
        .reverse()
        .flatMap((word) => [word, word.replace(/s$/, "")])
        .map((word) => NICKNAMES.get(word) ?? word)
        .find(has),
  };
}
