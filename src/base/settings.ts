import { oneOf } from "./lists.js";

/** A sheet of paper, upright, in millimetres. */
export interface Paper {
  name: string;
  width: number;
  height: number;
}

const INKS = ["low", "normal", "colour"] as const;
export type Ink = (typeof INKS)[number];

/** How a kit is printed. Lengths are in millimetres. */
export interface PrintSettings {
  paper: Paper;
  /** The edge of the paper that stays free of ink. */
  margin: number;
  /** The side of one square of a floor tile. */
  square: number;
  ink: Ink;
}

/** One setting as people write it, the same in a flag as in a theme. `expected` completes "write ...". */
export interface Setting<T> {
  parse(text: string): T | undefined;
  expected: string;
  examples: readonly string[];
}

const A4: Paper = { name: "A4", width: 210, height: 297 };
const PAPERS: Paper[] = [A4, { name: "Letter", width: 215.9, height: 279.4 }];

export const DEFAULT_SETTINGS: PrintSettings = { paper: A4, margin: 5, square: 25, ink: "normal" };

export const MM_PER_POINT = 25.4 / 72;
const MM_PER_UNIT: Record<string, number> = { mm: 1, cm: 10, in: 25.4, inch: 25.4, '"': 25.4, pt: MM_PER_POINT };

function length(low: number, high: number, ...examples: string[]): Setting<number> {
  return {
    expected: `a length from ${low} to ${high} mm, such as ${oneOf(examples)}`,
    examples,
    parse(text) {
      const [, amount, unit = "mm"] = /^(\d*[.,]?\d+)\s*(mm|cm|inch|in|"|pt)?$/.exec(text.toLowerCase()) ?? [];
      const mm = Number(amount?.replace(",", ".")) * (MM_PER_UNIT[unit] ?? Number.NaN);
      return mm >= low && mm <= high ? mm : undefined;
    },
  };
}

export const SETTINGS: { [K in keyof PrintSettings]: Setting<PrintSettings[K]> } = {
  paper: {
    expected: oneOf(PAPERS.map(({ name }) => name.toLowerCase())),
    examples: PAPERS.map(({ name }) => name.toLowerCase()),
    parse: (text) => PAPERS.find(({ name }) => name.toLowerCase() === text.toLowerCase().replace(/^us[ -]?/, "")),
  },
  margin: length(0, 25, "5mm", "0.25in"),
  square: length(15, 40, "25mm", "1in"),
  ink: {
    expected: oneOf(INKS),
    examples: INKS,
    parse: (text) => INKS.find((ink) => ink === text.toLowerCase().replace("color", "colour")),
  },
};

/** The files of a kit, in the order in which they are listed. */
export const PARTS = ["sheet", "quest", "cards", "tokens", "tiles", "standees", "tile-drop", "map-paper"] as const;
export type Part = (typeof PARTS)[number];
