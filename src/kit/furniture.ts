import catalogue from "../../templates/furniture.json" with { type: "json" };
import type { Furniture } from "./kit.js";

/** The piece that a feature's text names first. */
export function furnitureFor(text: string): Furniture | undefined {
  for (const word of text.toLowerCase().match(/\p{L}+/gu) ?? []) {
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, "")];
    for (const [name, { size, words }] of Object.entries(catalogue)) {
      if (forms.some((form) => words.includes(form))) return { name, width: size[0] ?? 1, height: size[1] ?? 1 };
    }
  }
  return undefined;
}
