import { cycle } from "../base/lists.js";
import { centred, type Frame, type Item, NOTHING, stack, stroke } from "../drawing/frame.js";
import { corners, cutPolygon, inset, type Polygon } from "../drawing/geometry.js";
import { lineHeight, paragraph } from "../drawing/paragraph.js";
import { polygon } from "../drawing/path.js";
import type { Bag } from "../kit/kit.js";
import { type Prose, plain } from "../text/rich-text.js";
import { fitLine } from "./headings.js";
import { SMALL_PRINT, type Studio } from "./studio.js";

export const COUNTER = 25;
const LABEL_WIDTH = COUNTER - 6.6;

/** One kind of counter, as it looks and is counted. */
export interface TokenKind {
  id: string;
  name: Prose;
  icon?: string;
  count: number;
}

const STANDARD_ICONS: Record<string, string> = { monster: "death-skull", trap: "wolf-trap" };

/** For kinds whose name suggests nothing: plain shapes that cannot be mistaken for each other. */
const OTHER_ICONS = ["hourglass", "flame", "eye-target", "lightning-trio", "water-drop", "ringing-bell", "moon", "key"];

export function tokenKinds({ events, blanks, restocks }: Bag, { icons, words }: Studio): TokenKind[] {
  const used = new Set(["cycle", ...events.map(({ icon }) => icon?.value)]);
  const kinds = events.map(({ id, name, icon, count }, i): TokenKind => {
    const choices = [STANDARD_ICONS[id], icons.guess(plain(name.runs)), ...OTHER_ICONS];
    const chosen = icon?.value ?? choices.find((each) => each && !used.has(each)) ?? cycle(OTHER_ICONS, i);
    used.add(chosen);
    return { id, name, icon: chosen, count };
  });
  return [
    ...kinds,
    { id: "restock", name: { runs: words.say("token.restock") }, icon: "cycle", count: restocks },
    { id: "blank", name: { runs: words.say("token.blank") }, count: blanks },
  ].filter(({ count }) => count);
}

/** A counter's border: a square with its corners off, which leaves more room for a name than a ring does. */
export function octagon(gap: number): Polygon {
  const square = corners(0, 0, COUNTER, COUNTER);
  const cut = 4.4;
  const far = COUNTER - cut;
  const chamfers = [
    [0, cut, cut, 0],
    [far, 0, COUNTER, cut],
    [COUNTER, far, far, COUNTER],
    [cut, COUNTER, 0, far],
  ] as const;
  return inset(
    chamfers.reduce((rest, [ax, ay, bx, by]) => cutPolygon(rest, [ax, ay], [bx, by]), square),
    gap,
  );
}

/** Undefined if its name will not go on two lines. */
export function drawCounter({ name, icon }: TokenKind, isSpare: boolean, studio: Studio): Frame | undefined {
  const type = { family: studio.display, size: 9, leading: 1, align: "centre" as const };
  const label = fitLine(name.runs, type, SMALL_PRINT, LABEL_WIDTH);
  if (label.height > 2.1 * lineHeight({ ...type, size: SMALL_PRINT })) return undefined;
  const spare = isSpare
    ? paragraph(studio.words.say("token.spare"), { ...type, family: studio.text, size: SMALL_PRINT }, LABEL_WIDTH)
    : NOTHING;
  const caption = stack([label, spare]);
  const middle = COUNTER / 2;
  const border: Item[] = icon
    ? [stroke(polygon(octagon(1.5)), 0.6), stroke(polygon(octagon(2.35)), 0.16)]
    : [stroke(polygon(octagon(1.9)), 0.2)];
  if (!icon) return { width: COUNTER, height: COUNTER, items: [...border, centred(caption, middle, middle)] };

  const size = 16.4 - caption.height;
  const picture = centred(studio.icons.draw(icon, size), middle, 3.9 + size / 2);
  return {
    width: COUNTER,
    height: COUNTER,
    items: [...border, picture, centred(caption, middle, 21.1 - caption.height / 2)],
  };
}
