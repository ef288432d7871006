import { lines } from "../art/pen.js";
import { times } from "../base/lists.js";
import {
  BLACK,
  beside,
  centred,
  type Frame,
  fill,
  type Item,
  NOTHING,
  place,
  shape,
  stack,
  stroke,
  WHITE,
} from "../drawing/frame.js";
import { type Point, polar } from "../drawing/geometry.js";
import { paragraph } from "../drawing/paragraph.js";
import { dots, ellipse, line, rectangle } from "../drawing/path.js";
import { DOOR_KINDS, type DoorKind, type Kit } from "../kit/kit.js";
import { literal, type RichText } from "../text/rich-text.js";
import { columnWidths, GUTTER } from "./columns.js";
import { colophon, heading, masthead, withColophon } from "./headings.js";
import { type Drawn, FAINT, RUNNING_TEXT, type Studio } from "./studio.js";

const SQUARE = 5;
const SIZE = 9;
const ROWS = 6;
const ROW = 6.4;
const MIDDLE: Point = [5, ROW / 2];

const wall = (gap: number): Item =>
  shape(
    lines([
      [
        [0, ROW / 2],
        [5 - gap, ROW / 2],
      ],
      [
        [5 + gap, ROW / 2],
        [10, ROW / 2],
      ],
    ]),
    { stroke: BLACK, weight: 0.6, sharp: true },
  );
const leaf = (colour: string): Item =>
  shape(rectangle(2.8, ROW / 2 - 1, 4.4, 2), { fill: colour, stroke: BLACK, weight: 0.3, sharp: true });

/** Signs that are quick to copy with a pencil. */
const DOOR_SIGNS: Record<DoorKind, Item[]> = {
  open: [wall(2.2)],
  "weak-wood": [wall(2.2), leaf(WHITE)],
  "strong-wood": [wall(2.2), leaf(WHITE), stroke(line([2.8, ROW / 2], [7.2, ROW / 2]), 0.3)],
  metal: [wall(2.2), leaf(BLACK)],
  portcullis: [wall(2.2), stroke(dots(times(3, (i): Point => [3.8 + i * 1.2, ROW / 2])), 0.75)],
};

/** Squared paper to record a layout on, with a key and lines for notes. */
export function drawMapPaper(kit: Kit, studio: Studio): Drawn {
  const { words, page } = studio;
  const [keyWidth = 0, notesWidth = 0] = columnWidths(page.width, page.width < 175 ? [3, 2] : [2, 3]);
  const scale = paragraph(words.say("map.scale"), { family: studio.text, size: RUNNING_TEXT });
  const foot = beside(
    [
      stack([heading("compass", words.say("map.key"), scale, keyWidth, SIZE, studio), key(keyWidth, studio)]),
      stack([
        heading("quill-ink", words.say("map.notes"), NOTHING, notesWidth, SIZE, studio),
        notes(notesWidth, studio),
      ]),
    ],
    GUTTER,
  );
  const top = masthead(
    { ...kit, subtitle: undefined, author: undefined },
    words.say("part.map-paper"),
    RUNNING_TEXT,
    studio,
  );
  const room = page.height - top.height - foot.height - colophon([], studio).height - 8;
  const front = withColophon(stack([top, squared(page.width, Math.max(SQUARE, room)), foot], 3), [], studio);
  return { pieces: [{ id: "map-paper", kind: "page", front, copies: 1 }], diagnostics: [] };
}

/** Every fifth line is darker, to count by. */
function squared(width: number, height: number): Frame {
  const [across, down] = [Math.floor(width / SQUARE), Math.floor(height / SQUARE)];
  const [left, top] = [(width - across * SQUARE) / 2, (height - down * SQUARE) / 2];
  const grid = (every: number): Point[][] => [
    ...times(Math.floor(across / every) + 1, (i): Point[] =>
      [top, top + down * SQUARE].map((y) => [left + i * every * SQUARE, y]),
    ),
    ...times(Math.floor(down / every) + 1, (i): Point[] =>
      [left, left + across * SQUARE].map((x) => [x, top + i * every * SQUARE]),
    ),
  ];
  const border = stroke(rectangle(left, top, across * SQUARE, down * SQUARE), 0.35);
  return {
    width,
    height,
    items: [stroke(lines(grid(1)), 0.12, "#b4b4b4"), stroke(lines(grid(5)), 0.18, FAINT), border],
  };
}

function key(width: number, { words, style, text: family }: Studio): Frame {
  const letter = (text: RichText): Item =>
    centred(
      paragraph(
        text.map((run) => ({ ...run, bold: true })),
        { family, size: SIZE },
      ),
      ...MIDDLE,
    );
  const spokes = times(8, (i) => [MIDDLE, polar(MIDDLE, 2.4, i * 45)]);
  const steps = times(6, (i): Point[] => [-1, 1].map((side) => [1.8 + i * 1.3, ROW / 2 + side * (2.2 - i * 0.35)]));
  const signs: [Item[], RichText][] = [
    ...DOOR_KINDS.map((kind): [Item[], RichText] => [DOOR_SIGNS[kind], words.say(`door.${style.setting}.${kind}`)]),
    [[wall(1.4), letter(words.say("door.secret.mark"))], words.say("door.secret")],
    [[stroke(lines(steps), 0.3)], words.say("map.stairs")],
    [[stroke([...ellipse(...MIDDLE, 2.4), ...lines(spokes)], 0.25)], words.say("map.spiral")],
    [[stroke(rectangle(2.9, ROW / 2 - 2.1, 4.2, 4.2), 0.3), letter(words.say("map.trap.mark"))], words.say("map.trap")],
    [[fill(rectangle(2.4, ROW / 2 - 1.2, 5.2, 2.4, 1.2))], words.say("map.furniture")],
    [[stroke(ellipse(...MIDDLE, 2.2), 0.25), letter(literal(1))], words.say("map.note")],
  ];
  const rows = signs.map(([items, name]) =>
    beside([{ width: 10, height: ROW, items }, paragraph(name, { family, size: SIZE }, width / 2 - 12.5)], 2, "middle"),
  );
  return { ...beside([stack(rows.slice(0, ROWS)), stack(rows.slice(ROWS))], 1), width };
}

function notes(width: number, { text: family }: Studio): Frame {
  const half = (width - GUTTER) / 2;
  const ruled = (number: number): Frame => ({
    width: half,
    height: ROW,
    items: [
      place(paragraph([{ text: String(number), bold: true }], { family, size: RUNNING_TEXT }), 0, ROW - 3.6),
      stroke(line([0, ROW], [half, ROW]), 0.15, FAINT),
    ],
  });
  return beside(
    times(2, (column) => stack(times(ROWS, (row) => ruled(column * ROWS + row + 1)))),
    GUTTER,
  );
}
