import nicknames from "../../templates/icons.json" with { type: "json" };
import { remember } from "../base/lists.js";
import { BLACK, type Colour, type Frame, fill, placeWith } from "../drawing/frame.js";
import { scaling } from "../drawing/geometry.js";
import { svgPath } from "../drawing/path.js";

/** The game-icons.net set, as Iconify packs it. */
export interface IconSet {
  icons: Record<string, { body: string }>;
}

export interface Icons {
  names(): string[];
  has(name: string): boolean;
  draw(name: string, size: number, colour?: Colour): Frame;
  /** An icon for the last word of some text that has one. */
  guess(text: string): string | undefined;
}

const VIEW = 512;
const NICKNAMES = new Map(Object.entries(nicknames));

export function openIcons({ icons }: IconSet): Icons {
  const drawn = new Map<string, Frame>();
  const has = (name: string): boolean => Object.hasOwn(icons, name);
  return {
    names: () => Object.keys(icons),
    has,
    draw(name, size, colour = BLACK) {
      const icon = remember(drawn, `${name} ${colour}`, () => {
        const paths = [...(icons[name]?.body ?? "").matchAll(/ d="([^"]+)"/g)];
        return { width: VIEW, height: VIEW, items: paths.map(([, data = ""]) => fill(svgPath(data), colour)) };
      });
      return { width: size, height: size, items: [placeWith(icon, scaling(size / VIEW))] };
    },
    guess: (text) =>
      (text.toLowerCase().match(/[a-z]{3,}/g) ?? [])
        .reverse()
        .flatMap((word) => [word, word.replace(/s$/, "")])
        .map((word) => NICKNAMES.get(word) ?? word)
        .find(has),
  };
}
