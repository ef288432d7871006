import { describe, expect, test } from "vitest";
import { printedOdds } from "../src/commands/odds.js";
import { rollPages } from "../src/commands/roll.js";
import { nodeHost } from "../src/node/index.js";
import { readPdf, squeezed } from "./support/pdf.js";
import { built, checked, FEW_CARDS, list, numbered, theme, withFiles } from "./support/themes.js";

const levels = (...each) => list(each.map((level) => JSON.stringify(level)));
const monsters = (name) => [`1d4 ${name}s`, `2d4 ${name}s`, "A wolf", "A spider", `The ${name} king (B)`];
const THREE = levels(
  { title: "Top", encounters: monsters("goblin") },
  { encounters: monsters("orc"), traps: ["Spikes", "Darts", "Gas", "A net"], places: ["The flooded cistern"] },
  { title: "Deep", encounters: monsters("skeleton"), length: "short" },
);
const TWO = levels({ encounters: monsters("goblin") }, { encounters: monsters("orc") });
const textsOf = async ({ bytes }) => (await readPdf(bytes)).pages.map(({ text }) => squeezed(text));
const faultsOf = async (keys) =>
  (await checked(theme({ ...FEW_CARDS, ...keys }))).diagnostics.map(({ code, line, message }) => [code, line, message]);

describe("a campaign of one style", async () => {
  const [kit, alone] = [await built(theme({ levels: THREE })), await built(theme())];
  const fronts = (part) => kit[part].pieces.filter(({ side }) => side === "front");

  test("has each level's sheets in order, and takes well under twice the paper", () => {
    for (const part of ["sheet", "quest", "tile-drop", "playing-cards", "fights"])
      expect(fronts(part).map(({ level, page }) => [level, page])).toEqual([1, 2, 3].map((n) => [n, n]));
    expect(kit.kit.pages / alone.kit.pages).toBeLessThan(1.75);
    expect(kit.tokens.pieces).toEqual(alone.tokens.pieces);
  });

  test("gives each level what it sets, and the rest from the top", async () => {
    const [first, second, third] = await textsOf(kit.sheet);
    expect(first).toMatch(/Top.*Level1of3·TheSaltMine/);
    expect([first, second, third].map((text) => /Firedamp|Spikes/.exec(text)[0])).toEqual([
      "Firedamp",
      "Spikes",
      "Firedamp",
    ]);
    expect([first, second, third].map((text) => /The(\w+?)king/.exec(text)[1])).toEqual(["goblin", "orc", "skeleton"]);
  });

  test.each(["sheet", "quest", "tile-drop", "hexcrawl", "playing-cards", "fights"])(
    "%s says how to go down, and only the last boss wins",
    async (part) => {
      const pages = (await textsOf(kit[part])).filter((text) => !text.includes("Hexpaper"));
      expect(pages.map((text) => /towin/.test(text))).toEqual([false, false, true]);
      expect(pages.map((text) => /oflevel(\d)/.exec(text)?.[1])).toEqual(["2", "3", undefined]);
      expect(pages.map((text) => text.includes("Comingdown"))).toEqual([false, true, true]);
      expect(pages.join()).not.toMatch(/[{}]/);
    },
  );

  test("prints each card and tile once, and lists each level's cards", async () => {
    const cards = fronts("cards");
    const tiles = new Set(fronts("tiles").map(({ id }) => id));
    expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length);
    expect(cards.flatMap((card) => card.tiles ?? []).filter((id) => !tiles.has(id))).toEqual([]);
    const listed = (await textsOf(kit.quest)).map((text) =>
      [
        ...text
          .split("cardsare")[1]
          .split(";")[0]
          .matchAll(/R(\d+)(?:–R(\d+))?/g),
      ].flatMap(([, from, to = from]) =>
        numbered(to - from + 1, (n) => `R${String(n - 1 + Number(from)).padStart(2, "0")}`),
      ),
    );
    expect(listed.map(({ length }) => length)).toEqual([12, 12, 7]);
    for (const { id, level } of cards.filter(({ kind }) => kind === "room-card")) {
      const users = [1, 2, 3].filter((n) => listed[n - 1].includes(id));
      expect(level).toBe(users.length === 1 ? users[0] : undefined);
      expect(users).not.toEqual([]);
    }
    expect(cards.find(({ title }) => /flooded cistern/i.test(title)).level).toBe(2);
  });

  test("quotes on a shared card no trap that a level lacks", async () => {
    expect((await textsOf(alone.cards)).join()).toMatch(/Firedamp/);
    expect((await textsOf(kit.cards)).join()).not.toMatch(/Firedamp|Spikes/);
  });

  test("has each monster's standees once", async () => {
    const text = (await textsOf(kit.standees)).join();
    expect(text.match(/Wolf/g)).toHaveLength(2);
    for (const name of ["Goblin", "Orc", "Skeleton"]) expect(text).toContain(name);
  });
});

test("a level in another style has cards and tiles of its own, with other ids", async () => {
  const content = theme({ ...FEW_CARDS, levels: levels({}, { style: "cave" }) });
  const { cards, quest } = await built(content, { only: ["cards", "quest"] });
  expect(await textsOf(quest)).toEqual([
    expect.stringContaining("cardsareP01andR01;"),
    expect.stringMatching(/cardsareP2.?01andR2.?01;/),
  ]);
  const plans = cards.pieces.filter(({ tiles }) => tiles);
  expect(plans.map(({ id, level }) => [id, level])).toEqual([
    ["P01", 1],
    ["R01", 1],
    ["P2-01", 2],
    ["R2-01", 2],
  ]);
  expect(plans.at(-1).tiles).toEqual(["T2-01"]);
});

test("a level's long table is pointed to by its page in the whole file, and its fields are its own", async () => {
  const long = list(numbered(100, (n) => `Curio ${n} of the old miners`));
  const { sheet } = await built(theme({ ...FEW_CARDS, levels: 2, treasure: long }), { only: ["sheet"] });
  const pages = await textsOf(sheet);
  const first = sheet.pieces.find(({ level }) => level === 2).page;
  expect(pages[first - 1]).toMatch(new RegExp(`pages?${first + 1}`));
  expect(pages[first]).toContain("Curio1of");
  const form = await built(theme({ ...FEW_CARDS, levels: 2 }), { only: ["sheet"], fillable: true });
  expect(Buffer.from(form.sheet.bytes).toString("latin1")).toMatch(/\(title\)[\s\S]*\(level-2-title\)/);
});

test("a level reads its own files, and inherits the other keys of a block", async () => {
  const keys = {
    wording: "{ table.traps: Perils }",
    levels: levels({}, { traps: "deep.txt", wording: { "table.treasure": "Loot" } }),
  };
  const source = withFiles(theme({ ...FEW_CARDS, ...keys }), { "deep.txt": "Lava\nSteam\nFumes\nA slide\n" });
  const { tables, levels: each } = await checked(source);
  expect([tables, ...each.map((level) => level.tables)].map(({ traps }) => traps.rows[0].text)).toEqual([
    "Loose scree",
    "Loose scree",
    "Lava",
  ]);
  const [, second] = await textsOf((await built(source, { only: ["sheet"] })).sheet);
  expect([second.includes("Perils"), second.includes("Loot")]).toEqual([true, true]);
});

test("faults name their level, once", async () => {
  expect(await faultsOf({ levels: levels({ traps: ["Pit", "Net"] }, { title: "B" }), traps: undefined })).toEqual([
    ["missing-key", 4, "level 2 has no traps"],
  ]);
  expect(await faultsOf({ levels: levels({ print: { paper: "a5" } }, { levels: 2 }) })).toMatchObject([
    ["not-for-a-level", 3, expect.any(String)],
    ["unknown-key", 4, "a level cannot have levels"],
  ]);
  expect(await faultsOf({ levels: list(numbered(13, (n) => `Floor ${n}`)) })).toMatchObject([
    ["over-limit", 3, expect.any(String)],
  ]);
  const bestiary = list([
    "{ name: Goblin, stats: HP 3 }",
    "{ name: Orc, stats: HP 9 }",
    "{ name: Unicorn, stats: HP 1 }",
  ]);
  expect(await faultsOf({ bestiary, levels: TWO })).toEqual([
    ["unmatched-name", 5, 'no entry or standee is called "Unicorn"'],
  ]);
  const specials = list(["{ text: A throne, then: The goblin king }", "A well"]);
  expect((await faultsOf({ specials, levels: TWO })).map(([, , message]) => message)).toEqual([
    expect.stringMatching(/\(level 2\)$/),
  ]);
});

test("the odds give each level and the whole", async () => {
  const content = theme({ ...FEW_CARDS, parts: "sheet, fights", levels: levels({}, { encounters: monsters("orc") }) });
  const { odds: all } = await printedOdds({ file: "t.yaml", content });
  const [first, second] = all.levels;
  expect(first.sheet.roomsToBoss.mean).toBeGreaterThan(second.sheet.roomsToBoss.mean);
  expect(all.whole.games.sheet.roomsToBoss.mean).toBeCloseTo(
    first.sheet.roomsToBoss.mean + second.sheet.roomsToBoss.mean,
  );
  expect(all.whole.fights.win.chance).toBeCloseTo(first.fights.win.chance * second.fights.win.chance);
});

test.each(["sheet", "cards", "tile-drop", "hexcrawl", "playing-cards"])(
  "in %s, each stair down lies behind a boss, on the squares where the next level starts",
  async (play) => {
    const content = theme({ length: 5, levels: levels({}, {}, { style: "cave" }) });
    const { dungeon } = await rollPages({ file: "t.yaml", content }, nodeHost, { play, seed: 4 });
    const area = (id) => dungeon.areas.find((each) => each.id === id);
    const stairs = dungeon.links.filter(({ from, to }) => area(from).level !== area(to).level);
    expect(stairs.map(({ from, to, kind }) => [area(from).level, area(to).level, kind])).toEqual([
      [1, 2, "stairs"],
      [2, 3, "stairs"],
    ]);
    for (const { from, to } of stairs) {
      expect(area(from).cells.toSorted()).toEqual(area(to).cells.toSorted());
      const hall = play === "hexcrawl" ? from : dungeon.links.find((link) => link.to === from).from;
      expect(area(hall).key).toMatch(new RegExp(`Boss:.*goes down to level\\s${area(to).level}`));
    }
    expect([area(dungeon.start).level, area(dungeon.goal).level]).toEqual([1, 3]);
    for (const level of [1, 2, 3]) {
      const cells = dungeon.areas.filter((each) => each.level === level).flatMap((each) => each.cells);
      expect(new Set(cells.map(String)).size).toBe(cells.length);
      expect(Math.min(...cells.flat())).toBeGreaterThanOrEqual(0);
    }
    const keys = (level) => dungeon.areas.filter((each) => each.level === level).map(({ name }) => name);
    expect(keys(1)).not.toEqual(keys(2));
  },
);
