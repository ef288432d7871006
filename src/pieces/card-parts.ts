import { ACCENT } from "../art/ink.js";
import { beside, type Frame, stack } from "../drawing/frame.js";
import type { Point, Size } from "../drawing/geometry.js";
import { paragraph } from "../drawing/paragraph.js";
import { literal, type RichText } from "../text/rich-text.js";
import { fitLine, rule, spread } from "./headings.js";
import { RUNNING_TEXT, type Studio } from "./studio.js";

/** A poker card. */
export const CARD: Size = { width: 63.5, height: 88.9 };

/** Where a card's content starts: a little further in than text must stay. */
export const INSET: Point = [3.8, 3.6];

export const FACE: Size = { width: CARD.width - 2 * INSET[0], height: CARD.height - 2 * INSET[1] };

/** An icon, a title and an id, over a rule. */
export function cardHeader(icon: string, title: RichText, id: string, size: number, studio: Studio): Frame {
  const picture = studio.icons.draw(icon, size * 0.44, ACCENT);
  const tag = paragraph(
    literal(id).map((run) => ({ ...run, bold: true })),
    { family: studio.text, size: RUNNING_TEXT },
  );
  const type = { family: studio.display, size, leading: 1.05, colour: ACCENT };
  const name = fitLine(title, type, 9, FACE.width - picture.width - tag.width - 2.8);
  return stack([spread(beside([picture, name], 1.4, "middle"), tag, FACE.width), 0.6, rule(FACE.width, 0.45)]);
}
