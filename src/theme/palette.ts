import { oneOf } from "../base/lists.js";
import { type Palette, PIGMENTS } from "../base/palette.js";
import { fields, type Reader, scalar } from "./readers.js";

const NAMED = new Map(
  Object.entries({
    red: "#c4362f",
    orange: "#dd7a1e",
    yellow: "#e6b800",
    green: "#4f9a3c",
    teal: "#1f8a85",
    blue: "#3478c4",
    purple: "#7547a3",
    pink: "#d9609a",
    brown: "#8f5a2b",
    grey: "#808080",
  }),
);

const colour = scalar(
  (text) => {
    const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(text.toLowerCase())?.[1];
    if (!digits) return NAMED.get(text.toLowerCase().replace("gray", "grey"));
    return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  },
  `a colour such as "#3478c4", or ${oneOf([...NAMED.keys()])}`,
);

export const readPalette: Reader<Partial<Palette>> = fields(Object.fromEntries(PIGMENTS.map((name) => [name, colour])));
