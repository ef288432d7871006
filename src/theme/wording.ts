import { didYouMean } from "../base/advice.js";
import { type Diagnostic, type Span, warning } from "../base/diagnostic.js";
import { oneOf, sum } from "../base/lists.js";
import { type Prose, plain } from "../text/rich-text.js";
import { MOST_GUESSES, nearest } from "../text/spelling.js";
import { blanksOf, FORMER_BLANKS, formsOf, type OwnPhrases, PHRASES, type Phrase } from "../text/wording.js";
import { AS_DIE } from "./fields.js";
import { keyAmong } from "./keys.js";
import { described, hasGivenUp, listOf, overLimit, prose, type Reader, refuse } from "./readers.js";
import { type Keys, SCALAR, type Schema } from "./schema.js";
import type { Pair, Value } from "./yaml.js";

/** The phrases whose forms are the rows of a d4 table, so that there must be as many. */
const TABLES: Phrase[] = ["drop.contents.rows", "drop.misfit.rows"];

/** `card: { lair: ... }` is the same as `card.lair: ...`. */
function flattened(value: Value, prefix = ""): Pair[] {
  if (value.kind !== "mapping") return [];
  return value.pairs.flatMap((pair) => {
    const key = prefix ? { ...pair.key, text: prefix + pair.key.text } : pair.key;
    return pair.value.kind === "mapping" && !pair.value.inBraces
      ? flattened(pair.value, `${key.text}.`)
      : [{ key, value: pair.value }];
  });
}

/** Several times all of the kit's own words. */
const MOST_CHARACTERS = 100_000;

const lengthOf = (value: Value): number =>
  value.kind === "list" ? sum(value.items.map(lengthOf)) : value.kind === "scalar" ? value.text.length + 1 : 0;

const form: Schema = { anyOf: [SCALAR, { type: "array", items: SCALAR }] };
const properties: Keys = {
  ...Object.fromEntries(PHRASES.map((phrase) => [phrase, form])),
  die: { ...form, ...AS_DIE },
};

const ARTISTS = { name: "the artists", pattern: /\{artists\}|Lorc.*Delapouite/ };
const LICENCE = { name: "the licence", pattern: /creativecommons\.org\/licenses\/by\/3\.0|CC.BY.3\.0/i };

/** The phrases that credit the icons, and what each must go on saying. */
const CREDITS: Partial<Record<Phrase, (typeof ARTISTS)[]>> = {
  "credit.icons": [ARTISTS, LICENCE],
  "page.credit": [ARTISTS, LICENCE],
  "page.credit.short": [ARTISTS, LICENCE],
  "page.artists": [ARTISTS],
  "page.icons": [LICENCE],
};

function lostCredit(phrase: Phrase, [form]: readonly Prose[], span: Span): Diagnostic[] {
  const lost = (CREDITS[phrase] ?? []).filter(({ pattern }) => !pattern.test(plain(form?.runs ?? [])));
  if (!lost.length) return [];
  const message = `"${phrase}" no longer names ${lost.map(({ name }) => name).join(" or ")} of the icons`;
  const hint = `a kit that you share or sell must credit them, as in "${formsOf(phrase)[0]}"`;
  return [warning("credit-removed", span, message, hint, 'a notice of your own can go under "copyright"')];
}

const phraseCalled = (written: string): Phrase | undefined =>
  (keyAmong(written, properties) ?? keyAmong(`table.${written}`, properties)) as Phrase | undefined;

/** Each phrase under its whole name. */
function longForm(value: Value): Value {
  if (value.kind !== "mapping") return value;
  const pairs = flattened(value).map(({ key, value: words }) => ({
    key: { ...key, text: phraseCalled(key.text) ?? key.text },
    value: words,
  }));
  return { ...value, pairs };
}

/** The author's words for the kit's own. A table's name needs no `table.` before it. */
export const readWording: Reader<OwnPhrases> = described(
  { shape: "wording", control: "phrases", type: "object", properties, longForm },
  (value, name, reading) => {
    if (value.kind !== "mapping")
      return refuse(
        reading,
        "needs-keys",
        value.span,
        `"${name}" needs keys under it`,
        'write lines such as "table.traps: Perils"',
      );
    const own: OwnPhrases = {};
    const pairs = flattened(value);
    if (pairs.length > 2 * PHRASES.length)
      return overLimit(
        reading,
        value.span,
        PHRASES.length,
        `"${name}" has ${pairs.length} keys`,
        `the kit has ${PHRASES.length} phrases`,
      );
    const length = sum(pairs.map((pair) => lengthOf(pair.value)));
    if (length > MOST_CHARACTERS)
      return overLimit(reading, value.span, MOST_CHARACTERS, `"${name}" has ${length} characters`);
    let guesses = 0;
    for (const { key, value: written } of pairs) {
      if (hasGivenUp(reading)) break;
      const phrase = phraseCalled(key.text);
      if (!phrase) {
        const guess =
          ++guesses <= MOST_GUESSES && (nearest(key.text, PHRASES) ?? nearest(`table.${key.text}`, PHRASES));
        refuse(
          reading,
          "unknown-key",
          key.span,
          `the kit prints nothing called "${key.text}"`,
          didYouMean(key.text, guess || undefined, "the names are in templates/wording/en.json"),
        );
        continue;
      }
      if (own[phrase]) refuse(reading, "repeated-key", key.span, `"${key.text}" is given twice`, "remove one");
      const forms = listOf(prose)(written, phrase, reading) ?? [];
      const known = blanksOf([...formsOf(phrase), FORMER_BLANKS[phrase]].join());
      const stray = forms
        .flatMap(({ runs }) => blanksOf(runs.map(({ text }) => text).join("")))
        .find((blank) => !known.includes(blank));
      const count = formsOf(phrase).length;
      if (stray) {
        const hint = known.length
          ? `use ${oneOf([...new Set(known)].map((blank) => `{${blank}}`))}`
          : "remove the braces";
        refuse(reading, "unknown-blank", written.span, `"${phrase}" has no blank called {${stray}}`, hint, {
          facts: { blank: stray, blanks: [...new Set(known)] },
        });
      } else if (forms.length && forms.length !== count && (count === 1 || TABLES.includes(phrase))) {
        refuse(reading, "bad-value", written.span, `"${phrase}" cannot have ${forms.length} forms`, `give it ${count}`);
      } else if (forms.length) own[phrase] = forms;
      if (own[phrase]) reading.diagnostics.push(...lostCredit(phrase, forms, written.span));
    }
    return own;
  },
);
