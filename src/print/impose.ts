import { least, times } from "../base/lists.js";
import type { PrintSettings } from "../base/settings.js";
import type { Box, Size } from "../drawing/geometry.js";
import type { Piece } from "../drawing/piece.js";
import { pack, type Spot, shelve } from "./pack.js";

/** How a part's pieces go on paper: a page each, a grid of cards, rows in order, or packed tight. */
export type Arrangement = "pages" | "cards" | "rows" | "packed";

/** Pieces on their pages, measured from the paper's top left. */
export interface Imposed {
  pages: Spot<Piece>[][];
  /** The box that holds the pieces of every page. */
  block: Box;
  /** Where the ruler and the page number go. */
  bands: "ends" | "sides";
}

/** Room beside the pieces for cut marks and then a line of small print. */
export const BAND = 7.5;

/** Room for cut marks alone. Cards make do with less, since their corners are marked too. */
const MARKS = 2.5;
const CARD_MARKS = 1.2;

/** Rows are kept to seven counters or standees, so that they are the same on every paper. */
const ROW = 175;

/** A sheet that is read, not cut, looks mean with less margin than this. */
const READING_MARGIN = 9;

export function readingArea({ paper, margin }: PrintSettings): Size {
  const edge = Math.max(margin, READING_MARGIN);
  return { width: paper.width - 2 * edge, height: paper.height - 2 * edge };
}

function cuttingAreas({ paper, margin }: PrintSettings, marks: number): (Size & Pick<Imposed, "bands">)[] {
  const less = (across: number, down: number): Size => ({
    width: paper.width - 2 * (margin + across),
    height: paper.height - 2 * (margin + down),
  });
  return [
    { ...less(marks, BAND), bands: "ends" },
    { ...less(BAND, marks), bands: "sides" },
  ];
}

/** A size that any piece may have and be sure of a place. */
export function largestPiece(settings: PrintSettings): Size {
  const { paper, margin } = settings;
  return { width: paper.width - 2 * (margin + MARKS), height: paper.height - 2 * (margin + BAND) };
}

export function impose(pieces: readonly Piece[], arrangement: Arrangement, settings: PrintSettings): Imposed {
  const copies = pieces.flatMap((piece) => times(piece.copies, () => ({ ...piece.front, piece })));
  const widest = copies.reduce((most, { width }) => Math.max(most, width), 0);
  const areas =
    arrangement === "pages"
      ? [{ ...readingArea(settings), bands: "ends" as const }]
      : cuttingAreas(settings, arrangement === "cards" ? CARD_MARKS : MARKS);
  const options = areas.flatMap(({ bands, width, height }) => {
    const area = { width: arrangement === "rows" ? Math.min(width, Math.max(ROW, widest)) : width, height };
    const pages = arrangement === "packed" ? pack(copies, area) : shelve(copies, area);
    return pages ? [{ pages, bands }] : [];
  });
  const { pages, bands } = least(options, (option) => option.pages.length);

  const size = extent(pages.flat());
  const block = { ...size, x: (settings.paper.width - size.width) / 2, y: (settings.paper.height - size.height) / 2 };
  const onPaper = pages.map((spots) =>
    spots.map((spot) => ({ ...spot, item: spot.item.piece, x: spot.x + block.x, y: spot.y + block.y })),
  );
  return { pages: onPaper, block, bands };
}

/** How far right and down some boxes reach. */
export function extent(boxes: readonly Box[]): Size {
  return boxes.reduce<Size>(
    (most, box) => ({
      width: Math.max(most.width, box.x + box.width),
      height: Math.max(most.height, box.y + box.height),
    }),
    { width: 0, height: 0 },
  );
}
