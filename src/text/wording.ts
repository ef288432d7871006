import english from "../../templates/wording/en.json" with { type: "json" };
import { joinText, literal, parseMarks, plain, type RichText } from "./rich-text.js";

/** The name of something that the kit prints in its own words. */
export type Phrase = keyof typeof english;

type Blanks = Record<string, RichText | string | number>;

/** The kit's own words. */
export interface Wording {
  /** A phrase with its `{blanks}` filled. What fills a blank is never read for marks. */
  say(phrase: Phrase, blanks?: Blanks): RichText;
  /** The same, with no bold or italic. */
  label(phrase: Phrase, blanks?: Blanks): string;
  /** Every form of a phrase that has several. */
  forms(phrase: Phrase, blanks?: Blanks): RichText[];
  /** "A, B and C". */
  list(items: readonly RichText[]): RichText;
}

export function wording(phrases: Record<Phrase, string | string[]> = english): Wording {
  const forms = (phrase: Phrase, blanks: Blanks = {}): RichText[] =>
    [phrases[phrase]].flat().map((form) => fill(parseMarks(form), blanks));
  const say = (phrase: Phrase, blanks?: Blanks): RichText => forms(phrase, blanks)[0] ?? [];
  return {
    say,
    forms,
    label: (phrase, blanks) => plain(say(phrase, blanks)),
    list: (items) =>
      items.length > 1
        ? say("and", { first: joinText(items.slice(0, -1), ", "), last: items.at(-1) ?? [] })
        : items.flat(),
  };
}

function fill(template: RichText, blanks: Blanks): RichText {
  return template.flatMap((run) =>
    run.text.split(/\{(\w+)\}/).flatMap((part, i) => {
      if (i % 2 === 0) return part ? [{ ...run, text: part }] : [];
      const value = blanks[part] ?? `{${part}}`;
      return (typeof value === "object" ? value : literal(value)).map((inner) => ({ ...run, ...inner }));
    }),
  );
}
