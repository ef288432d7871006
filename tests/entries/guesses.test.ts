import { expect, test } from "vitest";
import { languageCalled } from "../../src/entries/language.js";
import { ENTRY_PIECES } from "../../src/theme/meaning-keys.js";
import german from "../../templates/words/de.json" with { type: "json" };
import english from "../../templates/words/en.json" with { type: "json" };
import { judge } from "./judge.js";

test.each([
  ["monsters", 121, 1],
  ["leads", 62, 0],
  ["piece", 62, 1],
])("of the labelled entries' %s, at least %i are right and at most %i wrong", (kind, right, wrong) => {
  const judged = judge("labelled.txt").filter(({ what }) => what === kind);
  const withVerdict = (wanted) => judged.filter(({ verdict }) => verdict === wanted);
  const shown = JSON.stringify([...withVerdict("wrong"), ...withVerdict("left alone")], undefined, 1);
  expect(withVerdict("wrong").length, shown).toBeLessThanOrEqual(wrong);
  expect(withVerdict("right").length, shown).toBeGreaterThanOrEqual(right);
});

test("every piece that can be guessed exists", () => {
  const names = [english, german].flatMap(({ pieces, furniture }) => Object.keys({ ...pieces, ...furniture }));
  expect(names.filter((name) => !ENTRY_PIECES.includes(name))).toEqual([]);
});

test.each([
  ["Fischer", "Fischer"],
  ["Fische", "Fisch"],
  ["Geister", "Geist"],
])("the singular of the German %s is %s", (word, singular) => {
  expect(languageCalled("de").noun(word).singular).toBe(singular);
});
