import type { Icons } from "../art/icons.js";
import { didYouMean } from "../base/advice.js";
import { type Diagnostic, error, warning } from "../base/diagnostic.js";
import { isPictureName } from "../base/files.js";
import type { Family, Font } from "../drawing/font.js";
import type { Kit } from "../kit/kit.js";
import { type Prose, plain } from "../text/rich-text.js";
import { MOST_GUESSES, nearest } from "../text/spelling.js";
import type { Located } from "../theme/readers.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]+/u;

/** Text is set from left to right only, whatever the font. */
export function backwardsText(texts: readonly Prose[]): Diagnostic[] {
  return texts.flatMap(({ runs, span }) => {
    const word = RIGHT_TO_LEFT.exec(plain(runs))?.[0];
    return word && span
      ? [
          error(
            "right-to-left",
            span,
            `"${word}" is written right to left, and would print in the wrong order`,
            "write it in another script",
          ),
        ]
      : [];
  });
}

function prints(character: string, { regular, bold, italic, boldItalic, fallbacks }: Family): boolean {
  const has = (font: Font): boolean => font.has(character);
  return !/\p{Cc}/u.test(character) && ([regular, bold, italic, boldItalic].every(has) || fallbacks.some(has));
}

const codeOf = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;

/** Text with its code in place of each character that would not print as it is. */
export function withCharacterCodes(text: string, family: Family): string {
  return [...text].map((each) => (prints(each, family) && !RIGHT_TO_LEFT.test(each) ? each : codeOf(each))).join("");
}

/** A reader sets an entry again once it is typed in, with only one font to do it. */
export function untypableCharacters({ title, tables }: Kit, { regular }: Family): Diagnostic[] {
  const lists = [tables.encounters, tables.traps, tables.treasure, tables.specials];
  return [title, ...lists.flatMap(({ rows }) => rows.map(({ text }) => text))].flatMap(({ runs, span }) => {
    const found = [...new Set(plain(runs))].filter((each) => !regular.has(each)).slice(0, 5);
    const message = `${found.join(" ")} will print, but may vanish if this is typed over on screen`;
    return span && found.length
      ? warning("font-lacks-letters", span, message, "make changes to it in the theme, and build again")
      : [];
  });
}

/** A font prints nothing, silently, for a character that it lacks. */
export function missingCharacters(texts: readonly Prose[], family: Family): Diagnostic[] {
  // The bundled fonts have all of ASCII, and stand behind any others.
  const everyCharacter = new Set(texts.map(({ runs }) => plain(runs).replace(/[ -~]+/g, "")).join(""));
  const lacking = new Set([...everyCharacter].filter((each) => !prints(each, family) && !RIGHT_TO_LEFT.test(each)));
  return (lacking.size ? texts : []).flatMap(({ runs, span }) => {
    const distinct = new Set<string>();
    for (const character of plain(runs)) if (lacking.has(character) && distinct.add(character).size > 5) break;
    const found = [...distinct];
    if (!span || !found.length) return [];
    const named = found
      .slice(0, 5)
      .map((character) => (/\p{C}/u.test(character) ? codeOf(character) : `"${character}" (${codeOf(character)})`));
    const message = `the kit's fonts cannot print ${named.join(", ")}${found.length > 5 ? " and others" : ""}`;
    return [
      error(
        "unprintable-text",
        span,
        message,
        'remove it, write it as a word, or name a font that has it under "fonts: { extra: ... }"',
      ),
    ];
  });
}

export function unknownIcons(names: readonly Located<string>[], icons: Icons): Diagnostic[] {
  const unknown = names.filter(({ value }) => !icons.has(value));
  return unknown.flatMap((named, index) => {
    const message = `there is no icon called "${named.value}"`;
    if (isPictureName(named.value))
      return [error("unknown-name", named.span, message, 'a figure or a monster takes a file under "picture"')];
    const guess = index < MOST_GUESSES ? nearest(named.value, icons.names()) : undefined;
    const hint = didYouMean(named.value, guess, "use a name from game-icons.net, such as crypt-entrance");
    return [error("unknown-name", named.span, message, hint)];
  });
}
