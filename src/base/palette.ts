/** What a wash of colour can be laid on. */
export const PIGMENTS = ["accent", "floor", "passage", "stone", "wood", "water", "plant", "metal", "cloth"] as const;
export type Pigment = (typeof PIGMENTS)[number];

/** A colour for each pigment, as `#rrggbb`, at full strength. */
export type Palette = Record<Pigment, string>;
