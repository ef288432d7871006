import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { iconsIn } from "../../src/art/icon-file.js";
import { openIcons } from "../../src/art/icons.js";
import { monstersBrought } from "../../src/entries/brought-monsters.js";
import { languageOf } from "../../src/entries/language.js";
import { monstersIn } from "../../src/entries/monsters.js";
import { nodeHost, openTheme } from "../../src/node/index.js";
import { literal, plain } from "../../src/text/rich-text.js";
import nicknames from "../../templates/icons.json" with { type: "json" };
import known from "../../templates/standees.json" with { type: "json" };
import german from "../../templates/words/de.json" with { type: "json" };
import english from "../../templates/words/en.json" with { type: "json" };
import { measureInk } from "../support/ink.js";
import { readPdf, textIn } from "../support/pdf.js";
import { built, checked, FEW_CARDS, kitOf, list, theme } from "../support/themes.js";

const ONLY = { only: ["standees"] };

test.each([
  ["2d4 pale crabs pick over a coffin", "8 Pale crab"],
  ["1d4+1 giant rats, marooned", "5 Giant rat"],
  ["The sexton’s ghost counts the dead", "1 Sexton’s ghost"],
  ["Three wolves and a witch", "3 Wolf, 1 Witch"],
  ["The Bell Warden and 1d6 zombies haul on the rope", "1 Bell Warden, 6 Zombie"],
  ["1d4 goblins guard a door", "4 Goblin"],
  ["Captain Vey waits", "1 Captain Vey"],
  ["Will o’ the wisp", "1 Will o’ the wisp"],
  ["Goblins (2d4)", "8 Goblin"],
  ["Nothing but wind", ""],
  ["A snorkelwump lurks here", "1 Snorkelwump"],
  ["1W6 Grubenwichtel", "6 Grubenwichtel"],
  ["100", ""],
])("the monsters in %j are %s", (text, expected) => {
  expect(
    monstersIn(literal(text), languageOf([text]))
      .map(({ most, name }) => `${most} ${name}`)
      .join(", "),
  ).toBe(expected);
});

test("every icon that can be guessed exists", async () => {
  const icons = openIcons(iconsIn(await nodeHost.icons()));
  expect(icons.names()).toEqual(Object.keys(JSON.parse(await nodeHost.icons()).icons));
  const names = [
    ...[english, german].flatMap((words) => [words.creatures, words.callings, words.objects].flatMap(Object.keys)),
    ...[known.heroes.fantasy, known.heroes.future, nicknames].flatMap(Object.values),
  ];
  expect(names.filter((name) => !icons.has(name))).toEqual([]);
});

test("each figure has its name and number on both faces, and the author's list amends the guesses", async () => {
  const encounters = list(["1d3 rats", "2 ghouls", "Sea hag", "The Abbot (B)"]);
  const standees = "{ heroes: [Ada], monsters: [{ name: Ghouls, count: 0 }, { name: sea hag, count: 2 }, Mule] }";
  const kit = await built(theme({ encounters, standees }), ONLY);
  const { pages } = await readPdf(kit.standees.bytes);
  const printed = kit.standees.pieces.map((row) => textIn(pages[row.page - 1], row));
  expect(printed).toEqual(
    ["Ada1", "seahag1", "seahag2", "Mule1", "Rat1", "Rat2", "Rat3", "Abbot1"].map((face) => face + face),
  );
  expect(kit.standees.pieces.map(({ width }) => width)).toEqual([25, 25, 25, 25, 20, 20, 20, 50]);
});

const figuresOf = async (keys) =>
  (await kitOf(theme({ encounters: "[Orc, Orc chief, The Abbot]", ...FEW_CARDS, ...keys }))).standees
    .filter(({ isHero }) => !isHero)
    .map(({ count, name, size }) => `${count} ${plain(name.runs)} ${size}`);

test.each([
  ["A grate lifts and releases 2d4 crabs", "8 Crab"],
  ["The noise wakes a ghoul", "1 Ghoul"],
  ["A shrine guarded by two skeletons", "2 Skeleton"],
  ["A pit; a swarm of bats pours out", "4 Bat"],
  ["A mimic!", "1 Mimic"],
  ["Der Lärm weckt einen Troll und der Boden bebt", "1 Troll"],
  ["1W6 Ratten kriechen aus der Wand", "6 Ratte"],
  ["A bear trap", ""],
  ["A dragon mosaic", ""],
  ["A statue of a troll", ""],
  ["1d4 pikes thrust from the wall", ""],
  ["1d4 jade frogs", ""],
  ["A stone lion", ""],
  ["A dead rat", ""],
  ["A spike as long as a horse", ""],
  ["A wandering monster", ""],
  ["No goblins appear", ""],
])("as a trap, %j brings %j", (text, expected) => {
  const found = monstersBrought(literal(text), languageOf([text]), false);
  expect(found.map(({ most, name }) => `${most} ${name}`).join(", ")).toBe(expected);
});

test("every table and card brings its figures, but treasure only by a verb", async () => {
  const figures = await figuresOf({
    traps: "[It releases 1d4 crabs]",
    specials: "[A pool where an eel lurks]",
    treasure: "[1d4 falcons, A lamp that summons a djinn]",
    features: "[{ text: Shelves, search: { 1-3: 1d3 spiders, 4-6: Dust } }]",
    tables: "{ Patrols: [2 gnolls, Nobody] }",
    decks: "{ passages: 1, rooms: [{ title: Font, text: A wraith rises, d6: [1d2 leeches, Calm] }] }",
    "playing-cards": "{ KS: A crypt guarded by a mummy }",
  });
  expect(figures.map((each) => each.split(" ")[1]).sort()).toEqual(
    "Abbot Crab Djinn Eel Gnoll Leech Mummy Orc Orc Spider Wraith".split(" "),
  );
});

test("a size is guessed only when it is sure, and the author's wins", async () => {
  const encounters = `[2 rats, 2 giant rats, A troll, 1d8 ogres, A young dragon, A dragon hatchling, A kraken, A bat, The Abbot]`;
  expect(await figuresOf({ encounters, standees: "[{ name: Bat, size: huge }, Mammoth]" })).toEqual([
    "2 Rat small",
    "2 Giant rat normal",
    "1 Troll large",
    "8 Ogre normal",
    "1 Young dragon normal",
    "1 Dragon normal",
    "1 Kraken huge",
    "1 Bat huge",
    "1 Abbot large",
    "1 Mammoth huge",
  ]);
});

test("round tokens have the standees' names, numbers and widths", async () => {
  const keys = {
    encounters: "[2 rats, Sea hag, An ogre, The Red Dragon]",
    standees: "{ heroes: [Ada], tokens: both }",
  };
  const { standees } = await built(theme({ ...keys, ...FEW_CARDS }), ONLY);
  const { pages } = await readPdf(standees.bytes);
  const sides = (kind) => standees.pieces.filter((row) => row.kind === kind);
  const faces = ["Ada1", "Seahag1", "Rat1", "Rat2", "Ogre1", "RedDragon1"];
  expect(sides("figure-token").map((row) => textIn(pages[row.page - 1], row))).toEqual(faces);
  expect(sides("standee").map((row) => textIn(pages[row.page - 1], row))).toEqual(faces.map((face) => face + face));
  for (const kind of ["standee", "figure-token"])
    expect(sides(kind).map(({ width, height }) => Math.min(width, height))).toEqual([25, 25, 20, 20, 50, 75]);
});

test("on small paper a guessed huge figure is large, and one that the author asks for is an error", async () => {
  const keys = { encounters: "[Orc, Troll, A dragon]", print: "{ paper: 148x170mm }", ...FEW_CARDS };
  const { standees } = await built(theme(keys), ONLY);
  expect(Math.max(...standees.pieces.map(({ width, height }) => Math.min(width, height)))).toBe(50);
  const { diagnostics } = await checked(theme({ standees: "[{ name: Dragon, size: huge }]", ...keys }), ONLY);
  expect(diagnostics).toMatchObject([{ code: "wrong-size", line: 1 }]);
});

describe("the author's pictures", () => {
  const root = mkdtempSync(join(tmpdir(), "delvepress-"));
  const folder = join(root, "theme");
  const blank = (width, height, background = "#102030") =>
    sharp({ create: { width, height, channels: 3, background } });
  const themeWith = (picture) => {
    const standees = `\n  guess: no\n  heroes: none\n  monsters:\n    - { name: Thing, count: 21, picture: ${picture} }`;
    writeFileSync(join(folder, "t.yaml"), theme({ standees }));
    return openTheme(join(folder, "t.yaml"));
  };

  beforeAll(async () => {
    mkdirSync(folder);
    await blank(3000, 2000)
      .toColourspace("cmyk")
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toFile(join(folder, "photo.jpg"));
    await blank(8000, 7000, "#fff").toColourspace("b-w").png({ compressionLevel: 1 }).toFile(join(folder, "huge.png"));
    await blank(9, 9).png().toFile(join(root, "outside.png"));
    writeFileSync(join(folder, "broken.png"), (await blank(400, 400).png().toBuffer()).subarray(0, 200));
    symlinkSync(join(root, "outside.png"), join(folder, "link.png"));
  });
  afterAll(() => rmSync(root, { recursive: true }));

  test("are turned upright, made small and light, and embedded once", async () => {
    const { standees } = await built(await themeWith("photo.jpg"), ONLY);
    const embedded = [
      ...Buffer.from(standees.bytes)
        .toString("latin1")
        .matchAll(/\/Image\n\/Width (\d+)\n\/Height (\d+)\n\/ColorSpace \/(\w+)/g),
    ];
    expect(embedded.map((match) => match.slice(1))).toEqual([["161", "241", "DeviceGray"]]);
    const [{ ink }] = await measureInk(standees.bytes);
    expect(ink).toBeGreaterThan(6);
    expect(ink).toBeLessThanOrEqual(15);
  });

  test.each([
    ["absent.png", "no such file"],
    ["broken.png", "damaged"],
    ["t.yaml", "not a kind of picture"],
    ["huge.png", "50 megapixels"],
    ["../outside.png", "outside the theme's folder"],
    ["link.png", "outside the theme's folder"],
  ])("%s is an error at its line", async (picture, reason) => {
    const { diagnostics } = await checked(await themeWith(picture), ONLY);
    expect(diagnostics).toMatchObject([
      { severity: "error", line: 5, column: 42, message: expect.stringContaining(reason) },
    ]);
  });
});
