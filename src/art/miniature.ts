import { randomStream } from "../dice/random.js";
import { type Frame, type Item, transformed, WHITE } from "../drawing/frame.js";
import { scaling } from "../drawing/geometry.js";
import type { Furniture } from "../kit/kit.js";
import { FURNITURE } from "./furniture/index.js";
import { FINE, SQUARE } from "./pen.js";

/** The thinnest line that a home printer is sure to print. */
const THINNEST = 0.11;

/** A piece of furniture for squares of a few millimetres: its finest lines are left out and the rest kept printable. */
export function miniature({ name, width, height }: Furniture, square: number, seed: string): Frame {
  const scale = square / SQUARE;
  const simplify = (item: Item): Item[] => {
    if (item.kind === "group") return [{ ...item, items: item.items.flatMap(simplify) }];
    if (item.kind !== "shape" || !item.stroke) return [item];
    const { weight = 0 } = item;
    if (!item.fill && weight <= FINE) return [];
    return [item.stroke === WHITE ? item : { ...item, weight: Math.max(weight * 1.7, THINNEST / scale) }];
  };
  const items = (FURNITURE[name]?.(randomStream(seed, name)) ?? []).flatMap(simplify);
  return { width: width * square, height: height * square, items: [transformed(scaling(scale), items)] };
}
