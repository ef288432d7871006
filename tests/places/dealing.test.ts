import { describe, expect, test } from "vitest";
import { canStandOn } from "../../src/dungeon/floor.js";
import { COLLECTIONS, PLACES } from "../../src/dungeon/places.js";
import { roll } from "../../src/index.js";
import { withFittingStyle } from "../../src/kit/places/ranking.js";
import { nodeHost } from "../../src/node/index.js";
import { readTheme } from "../../src/pipeline/read.js";
import { plain } from "../../src/text/rich-text.js";
import styles from "../../templates/styles.json" with { type: "json" };
import { checked, kitOf, list, numbered, theme } from "../support/themes.js";

const STYLES = Object.keys(styles);
const ids = ({ rooms }) => rooms.map(({ place }) => place?.id);
const titles = ({ rooms }) => rooms.map(({ title }) => plain(title.runs));
const shared = (one, other) => ids(one).filter((id) => ids(other).includes(id)).length;
const homes = (kit) => ids(kit).map((id) => PLACES.find((place) => place.id === id).suits);
const bland = (keys) =>
  theme({
    title: "Bad News",
    traps: "[Ouch]",
    treasure: "[Shiny]",
    specials: "[Odd]",
    encounters: "[Foes, Chief]",
    ...keys,
  });

test("each style has at least 16 rooms of its own, and each collection lines for bare cards", () => {
  for (const style of STYLES)
    expect(
      PLACES.filter((place) => place.suits[0] === style && place.shape().kind === "room").length,
    ).toBeGreaterThanOrEqual(16);
  for (const { en, de } of COLLECTIONS)
    expect(Math.min(en.passages.length, de.passages.length)).toBeGreaterThanOrEqual(12);
});

describe.each(STYLES)("a default deck of the %s style", (style) => {
  test("has twelve different places, mostly shaped and with terrain, each with a result of its own", async () => {
    for (const seed of ["1", "2", "3", "4"]) {
      const { rooms, passages } = await kitOf(bland({ style }), seed);
      const count = (holds) => rooms.filter(({ plan }) => holds(plan)).length;
      expect(new Set(ids({ rooms })).size).toBe(12);
      expect(count(({ cells, width, height }) => cells.length < width * height)).toBeGreaterThanOrEqual(8);
      expect(count(({ cells }) => cells.some(({ ground, top }) => ground !== "floor" || top))).toBeGreaterThanOrEqual(
        8,
      );
      expect(passages.filter(({ place }) => place)).toHaveLength(6);
      for (const { place, kind, results, flavour, plan, tiles } of [...rooms, ...passages].filter(
        (card) => card.place,
      )) {
        expect(place.kinds).toContain(kind);
        expect(place.lines).toContain(flavour);
        expect(results.filter(({ event }) => place.events.includes(event))).toHaveLength(1);
        expect(tiles[0].layout.cells).toEqual(plan.cells);
        expect(plan.doorSites.map(({ letter }) => letter)).toEqual(
          expect.arrayContaining(results.flatMap(({ doors }) => doors)),
        );
      }
    }
  });

  test("differs from another theme's, and from another seed's", async () => {
    const [first, ...others] = await Promise.all(
      [{}, { title: "Last Orders" }, { title: "The Quiet Hour" }, { seed: 7 }].map((keys) =>
        kitOf(bland({ style, ...keys }), String(keys.seed ?? 1)),
      ),
    );
    for (const other of others) expect(shared(first, other)).toBeLessThanOrEqual(9);
  });
});

describe("a theme's words", () => {
  test.each([
    ["The Old Silver Mine", "[Miners, A troll]", "mine"],
    ["The Sunken Galleon", "[Drowned sailors, The captain]", "ship"],
    ["Space Station Nine", "[Robots, Aliens, The computer]", "station"],
    ["Das alte Bergwerk", "[Ein Troll mit der Hacke, Die Zwerge im Stollen]", "mine"],
  ])("%s gets its own setting with no style named", async (title, encounters, setting) => {
    const kit = await kitOf(bland({ title, encounters }));
    expect(homes(kit).filter((suits) => suits.includes(setting)).length).toBeGreaterThanOrEqual(9);
  });

  test.each([
    ["The Jam Factory", undefined],
    ["The Goblin King", undefined],
    ["The Goblin Warren", "cave"],
  ])("make a cave of %s only if more than its monsters say so", async (title, style) => {
    const content = bland({ title, encounters: "[Kobolds, Goblins, A spider, A troll, An ogre]" });
    const { theme: read } = await readTheme({ file: "t.yaml", content });
    expect(withFittingStyle(read).style?.value).toBe(style);
  });

  test("call a place from another style, but never from another genre", async () => {
    const specials = "[A library, A hydroponics bay]";
    expect(ids(await kitOf(bland({ style: "cave", specials })))).toContain("spell-library");
    expect(homes(await kitOf(bland({ style: "cave", specials }))).flat()).not.toContain("station");
    expect(homes(await kitOf(bland({ style: "station", specials }))).every((suits) => suits.includes("station"))).toBe(
      true,
    );
  });

  const questRoom = async (keys, seed) => (await kitOf(bland(keys), seed)).rooms.find(({ kind }) => kind === "quest");
  const SEEDS = ["1", "2", "3", "4", "5", "6"];

  test.each([
    ["A red dragon", "dungeon", "dragons-hoard"],
    ["Zargo the wizard", "crypt", "archmages-sanctum"],
    ["The Vampire Lord", "dungeon", "vampires-rest"],
    ["Der alte Drache in der Tiefe", "dungeon", "dragons-hoard"],
    ["A lich", "crypt", "bone-throne"],
  ])("give %s its own room, on the cards and on a rolled map", async (boss, style, id) => {
    const language = boss.startsWith("Der") ? "de" : "en";
    const keys = { style, language, encounters: `[A, B, C, ${boss} (B)]` };
    const { name } = PLACES.find((place) => place.id === id)[language];
    for (const seed of SEEDS.slice(0, 2)) {
      expect((await questRoom(keys, seed)).place.id).toBe(id);
      const { dungeon } = await roll({ file: "t.yaml", content: bland(keys) }, nodeHost, { seed });
      expect(dungeon.areas.map((area) => area.name)).toContain(name);
    }
  });

  test.each([
    ["The abbot feeds the rats", "sewer"],
    ["A troll", "cave"],
    ["The Dragon Slayer", "dungeon"],
    ["A vampire-hunter", "crypt"],
    ["The Rat Catcher", "sewer"],
    ["The abbot with 2 vampires", "crypt"],
  ])("never put %s in a room that is named for another monster", async (boss, style) => {
    const keys = { style, treasure: "[Gold]", encounters: `[Rats, A spider, A vampire, A drake, ${boss} (B)]` };
    const rooms = await Promise.all(SEEDS.map((seed) => questRoom(keys, seed)));
    expect(titles({ rooms }).join()).not.toMatch(/Rat|Dragon|Web|Vampire/);
  });

  test("mending a typo deals nothing again", async () => {
    const [right, wrong] = await Promise.all(
      [
        ["The Salt Mine", "A deep cistern", "Loose scree"],
        ["Teh Slat Mine", "A deep cistren", "Lose scree"],
      ].map(([title, special, trap]) => kitOf(theme({ title, specials: list([special]), traps: list([trap]) }))),
    );
    expect(ids(wrong)).toEqual(ids(right));
  });
});

describe("places that the author names", () => {
  test("come first, under their own names", async () => {
    const places = list([
      "The flooded cistern",
      "{ name: The Ringers’ Loft, like: chapel, kind: empty, text: Six ropes., events: [Dong., Ding.] }",
      "The Cook’s Kitchen: It smells of mutton.",
    ]);
    const { rooms } = await kitOf(theme({ places }));
    const card = (title) => rooms.find((each) => plain(each.title.runs) === title);
    expect(rooms).toHaveLength(12);
    expect(card("The flooded cistern").place.id).toBe("cistern");
    expect(plain(card("The Cook’s Kitchen").text.runs)).toBe("It smells of mutton.");
    expect(card("The Ringers’ Loft")).toMatchObject({ kind: "empty", place: { id: "chapel" } });
    expect(
      card("The Ringers’ Loft")
        .results.flatMap(({ event }) => (event ? plain(event.runs) : []))
        .sort(),
    ).toEqual(["Ding.", "Dong."]);
    expect(ids({ rooms }).filter((id) => id === "chapel")).toHaveLength(1);
  });

  test("each built-in place is found by its name, in English and German", async () => {
    const all = PLACES.filter((place) => place.shape().kind === "room");
    const halves = [0, 1].map((half) => all.filter((_, i) => i % 2 === half));
    for (const [language, rooms] of ["en", "de"].flatMap((code) => halves.map((half) => [code, half]))) {
      const kit = await kitOf(
        bland({ language, places: list(rooms.map((place) => `{ name: "${place[language].name}", kind: lair }`)) }),
      );
      const found = new Map(kit.rooms.map(({ title, place }) => [plain(title.runs), place.id]));
      expect(rooms.filter((place) => found.get(place[language].name) !== place.id).map(({ id }) => id)).toEqual([]);
    }
  });

  test("grow the usual deck, and are reported if a deck of a set size has no card for them", async () => {
    const places = list(numbered(14, (n) => `{ name: Cell ${n}, like: chapel }`));
    expect(titles(await kitOf(theme({ places })))).toEqual(expect.arrayContaining(numbered(14, (n) => `Cell ${n}`)));
    const { diagnostics } = await checked(theme({ places, decks: "{ rooms: 13 }" }));
    expect(diagnostics.map(({ code, line }) => `${code} ${line}`)).toEqual(["never-comes-up 14", "never-comes-up 15"]);
  });

  test("a name that matches nothing gets a bare room and a warning, and a wrong `like` an error", async () => {
    const { rooms } = await kitOf(theme({ places: "[The Zorblatt]" }));
    const { plan } = rooms.find(({ title }) => plain(title.runs) === "The Zorblatt");
    expect([plan.furniture, plan.cells.every(canStandOn)]).toEqual([[], true]);
    const { diagnostics } = await checked(
      theme({ places: list(["The Zorblatt", "{ name: X, like: chaple }", "{ name: Y, like: chapl }"]) }),
    );
    expect(diagnostics).toMatchObject([
      { code: "unknown-place", severity: "warning", line: 2 },
      { code: "unknown-name", severity: "error", line: 4, hints: [expect.stringContaining("chapel")] },
    ]);
  });
});

test("plain room sizes give bare rooms, beside the author's own places", async () => {
  const { rooms, tiles } = await kitOf(theme({ tiles: "{ rooms: { 4x4: 3 } }", places: "[Chapel]" }));
  expect(ids({ rooms }).filter(Boolean)).toEqual(["chapel"]);
  expect(tiles.floors.filter(({ kind }) => kind === "room").map(({ width, place }) => place?.id ?? width)).toEqual([
    4,
    4,
    4,
    "chapel",
  ]);
});

test("a kit in a third language gets no English from the library", async () => {
  const { rooms } = await kitOf(theme({ language: "pl", wording: "{ card.lair: Legowisko }" }));
  const lair = rooms.find(({ kind }) => kind === "lair");
  expect([plain(lair.title.runs), lair.flavour, lair.results.filter(({ event }) => event)]).toEqual([
    "Legowisko",
    undefined,
    [],
  ]);
});
