import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FURNITURE_NAMES } from "../../src/dungeon/furniture.js";
import { essenceOf, OVERLAY_NAMES, overlayPlan } from "../../src/dungeon/overlays.js";
import { languageOf } from "../../src/entries/language.js";
import { overlayIn } from "../../src/entries/overlays.js";
import { isPhrase } from "../../src/text/wording.js";
import german from "../../templates/words/overlays/de.json" with { type: "json" };
import english from "../../templates/words/overlays/en.json" with { type: "json" };
import { measureInk } from "../support/ink.js";
import { readPdf, squeezed, textIn } from "../support/pdf.js";
import { built, FEW_CARDS, kitOf, list, numbered, theme } from "../support/themes.js";

const ONLY_OVERLAYS = { parts: "tiles", tiles: "{ standard: no, overlays: yes }" };
const overlaysOf = async (keys) => (await kitOf(theme({ ...FEW_CARDS, ...keys }))).tiles.overlays;

test.each([
  ["A rope bridge over a river of lava", "river-bridge lava rope"],
  ["A stone arch, one foot wide, over a roaring river", "river-bridge stone"],
  ["A deep, dark chasm", "chasm"],
  ["A chasm with no bridge", "chasm"],
  ["A chasm, its bridge collapsed", "broken-bridge"],
  ["Underground lake with a rowboat", "lake-and-boat"],
  ["Frozen lake", "lake ice"],
  ["A flooded shaft", "pool water"],
  ["The room is flooded knee-deep", "lake water"],
  ["Waist-deep water fills the room", "lake water"],
  ["A hall flooded with lava", "lake lava"],
  ["A flooded kitchen", "cooking-pot"],
  ["A hall flooded with moonlight", ""],
  ["A room flooded with gas", ""],
  ["A room that never flooded", ""],
  ["Holy water", ""],
  ["Iron rungs go down to the drains", "ladder"],
  ["A winding stair goes down", "spiral-stairs"],
  ["Back exit: a trap door", "trapdoor"],
  ["An anvil", "anvil"],
  ["A dry fountain", "water-fountain"],
  ["An air shaft to the hillside", "wind-slap"],
  ["A whispering gallery", "sound-waves"],
  ["A painting of a bridge", "mona-lisa"],
  ["A pool of blood", ""],
  ["The captain's bridge", ""],
  ["A painted portal", ""],
  ["An overturned cart", ""],
  ["The room is well lit", ""],
  ["Eine Hängebrücke über einen Lavasee", "river-bridge lava rope", "de"],
  ["Der Raum ist überflutet", "lake water", "de"],
  ["Eine von Licht überflutete Halle", "", "de"],
  ["Eingestürzter Gang", "cave-in", "de"],
  ["Ein trockener Brunnen", "well", "de"],
])("%s is pictured as %j", (text, picture, language = "en") => {
  expect(Object.values(essenceOf(overlayIn(text, languageOf([], language), []))).join(" ")).toBe(picture);
});

test("a rolled room is put under water only by water", () => {
  const texts = ["A flooded kitchen", "A kitchen flooded with light", "A kitchen that is never flooded"];
  expect(texts.map((text) => overlayIn(text, languageOf([]), []).isFlooded)).toEqual([true, undefined, undefined]);
});

test("the words name only pieces and icons that exist, and each overlay has a name and fits a room", () => {
  const icons = readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8");
  for (const { rules, sets, signs } of [english, german]) {
    const known = [...OVERLAY_NAMES, ...FURNITURE_NAMES, "none"];
    expect(rules.filter(({ overlay }) => !known.includes(overlay))).toEqual([]);
    expect(
      JSON.stringify([rules, sets])
        .match(/(?<=@)\w+/g)
        .filter((name) => !sets[name]),
    ).toEqual([]);
    expect(Object.keys(signs).filter((icon) => !icons.includes(`"${icon}":`))).toEqual([]);
  }
  expect(OVERLAY_NAMES.filter((name) => !isPhrase(`overlay.${name}`) && !isPhrase(`furniture.${name}`))).toEqual([]);
  for (const name of [...OVERLAY_NAMES, ...FURNITURE_NAMES]) {
    const { width, height } = overlayPlan({ name });
    expect([width <= 4, height], name).toEqual([true, 2]);
  }
});

test("each special is printed once, with its first words", async () => {
  const long = `The hall ${"that goes on and on ".repeat(9)}`;
  const specials = ["A sump; hold your breath", "St. Agnes' well, which heals", long, "Roll twice", "x".repeat(150)];
  const keys = { specials: list(specials), "special-rooms": list(["A chasm", "A sump; it is cold"]) };
  const { tiles } = await built(theme({ ...keys, ...ONLY_OVERLAYS }));
  const { pages } = await readPdf(tiles.bytes);
  const pieces = tiles.pieces.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(pieces.map(({ kind, squares }) => `${kind} ${squares}`)).toEqual([
    "overlay 4,2",
    ...numbered(4, () => "overlay 2,2"),
  ]);
  expect(pieces.map((row) => squeezed(textIn(pages[row.page - 1], row)))).toEqual([
    "S01Achasm",
    "S02Asump",
    "S03St.Agnes'well",
    expect.stringMatching(/^S04Thehallthatgoeson.*…$/),
    expect.stringMatching(/^S05x+…$/),
  ]);
});

test("the author's piece wins, and a starship's bridge crosses nothing", async () => {
  const specials = list([
    "{ text: The Maw, piece: Lava crack }",
    "{ text: A stair of slime, piece: pool }",
    "{ text: A chasm, piece: none }",
    "The bridge",
    "A catwalk",
  ]);
  expect((await overlaysOf({ style: "station", specials })).map(({ picture }) => picture)).toEqual([
    { name: "lava-crack" },
    { name: "pool", liquid: "slime" },
    {},
    {},
    { name: "bridge", bridge: "metal" },
  ]);
});

test("a long table shares at most 16 drawings and four markers, and keeps the author's choice", async () => {
  const things = [...OVERLAY_NAMES, "oddity"].map((name) => name.replaceAll("-", " "));
  const entries = numbered(99, (n) => `A ${things[n % things.length]} with number ${n}`);
  const overlays = await overlaysOf({ specials: list([...entries, "{ text: The last, piece: anvil }"]) });
  expect(overlays.map(({ copies }) => copies)).toEqual([...numbered(16, () => 1), 4]);
  expect([overlays[0].title, overlays[16].title]).toEqual(["Anvil", "Special"]);
  expect(overlays.flatMap((overlay) => [...overlay.entries])).toHaveLength(100);
});

test.each([
  [{}, 6],
  [{ tiles: "{ overlays: no }" }, 0],
  [{ parts: "[tiles]", tiles: "{ standard: no, uncut: yes }" }, 0],
  [{ parts: "[quest, cards]" }, 0],
])("with %j there are %i overlays", async (keys, count) => {
  expect(await overlaysOf(keys)).toHaveLength(count);
});

test("the quest sheet pictures them, unless there are none", async () => {
  const [pictured, bare] = await Promise.all(
    ["yes", "no"].map(async (overlays) => {
      const { quest } = await built(theme({ ...FEW_CARDS, tiles: `{ overlays: ${overlays} }` }), { only: ["quest"] });
      return quest.bytes.length;
    }),
  );
  expect(pictured).toBeGreaterThan(bare + 3000);
});

test("every overlay prints within the ink limit", async () => {
  for (const names of [OVERLAY_NAMES.slice(0, 16), OVERLAY_NAMES.slice(16)]) {
    const specials = list(names.map((name) => `{ text: It, piece: ${name} }`));
    const { tiles } = await built(theme({ specials, ...ONLY_OVERLAYS }));
    expect(tiles.pieces).toHaveLength(names.length);
    expect(Math.max(...(await measureInk(tiles.bytes)).map(({ ink }) => ink))).toBeLessThanOrEqual(15);
  }
});
