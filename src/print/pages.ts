import { times } from "../base/lists.js";
import type { PrintSettings } from "../base/settings.js";
import type { Family } from "../drawing/font.js";
import { BLACK, type Frame, type Item, place, placeWith, shape } from "../drawing/frame.js";
import { quarterTurns } from "../drawing/geometry.js";
import { paragraph } from "../drawing/paragraph.js";
import { line } from "../drawing/path.js";
import { joinText, type RichText } from "../text/rich-text.js";
import type { Wording } from "../text/wording.js";
import type { Arrangement, Imposed } from "./impose.js";
import { cutMarks } from "./marks.js";

/** What the small print round the pieces says, and is set in. */
export interface Captions {
  title: RichText;
  part: RichText;
  family: Family;
  words: Wording;
}

const RULER = 100;
const STRIP = 3.2;
const CAPTION_SIZE = 7;

/** As far from the pieces as the small print goes, so that printers with wide margins still get it. */
const STAND_OFF = 6;

/** Finished pages: the pieces, and for those that are cut out, marks, a ruler and a page number. */
export function drawPages(
  imposed: Imposed,
  arrangement: Arrangement,
  settings: PrintSettings,
  captions: Captions,
): Frame[] {
  const { paper, margin } = settings;
  const printable = { x: margin, y: margin, width: paper.width - 2 * margin, height: paper.height - 2 * margin };
  return imposed.pages.map((spots, index) => {
    const pieces = spots.map(({ item: { front }, x, y, isTurned }) =>
      placeWith(front, quarterTurns(Number(isTurned), front, x, y)),
    );
    const trimmings =
      arrangement === "pages"
        ? []
        : [...cutMarks(spots, printable, arrangement === "cards"), ...smallPrint(imposed, index, settings, captions)];
    return { width: paper.width, height: paper.height, items: [...pieces, ...trimmings] };
  });
}

function smallPrint(
  { block, bands, pages }: Imposed,
  index: number,
  { paper, margin }: PrintSettings,
  captions: Captions,
): Item[] {
  const { title, part, family, words } = captions;
  const [along, across, start] =
    bands === "ends" ? [paper.width, paper.height, block.y] : [paper.height, paper.width, block.x];
  const length = Math.min(along - 2 * margin - 1, Math.max(175, bands === "ends" ? block.width : block.height));
  const set = (text: RichText): Frame => paragraph(text, { family, size: CAPTION_SIZE });
  const strip = (left: Frame, right: Frame): Frame => ({
    width: length,
    height: STRIP,
    items: [
      place(left, 0, 0),
      ...(left.width + right.width + 6 < length ? [place(right, length - right.width, 0)] : []),
    ],
  });

  const number = words
    .say("page.number", { part, page: index + 1, pages: pages.length })
    .map((run) => ({ ...run, bold: true }));
  const titled = set(joinText([title, number], " · "));
  const head = strip(
    titled.width < length ? titled : set(number),
    set(words.say(pages[index]?.some(({ item }) => item.kind.startsWith("stand")) ? "page.fold" : "page.cut")),
  );
  const foot = strip(ruler(set(words.say("page.ruler"))), set(words.say("page.icons")));

  const near = Math.max(margin + 0.1, start - STAND_OFF - STRIP);
  const offset = (along - length) / 2;
  return [head, foot].map((frame, i) => {
    const depth = i ? across - near - STRIP : near;
    return bands === "ends" ? place(frame, offset, depth) : placeWith(frame, quarterTurns(3, frame, depth, offset));
  });
}

function ruler(label: Frame): Frame {
  const base = STRIP - 0.5;
  const ticks = times(RULER + 1, (mm) =>
    line([mm, base], [mm, base - (mm % 50 ? (mm % 10 ? (mm % 5 ? 0.7 : 1.2) : 1.9) : 2.6)]),
  );
  const rule = shape([...line([0, base], [RULER, base]), ...ticks.flat()], {
    stroke: BLACK,
    weight: 0.15,
    sharp: true,
  });
  return { width: RULER + 2 + label.width, height: STRIP, items: [rule, place(label, RULER + 2, 0.3)] };
}
