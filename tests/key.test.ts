import { expect, test } from "vitest";
import { rollPages } from "../src/commands/roll.js";
import { randomStream } from "../src/dice/random.js";
import { nodeHost, openTheme } from "../src/node/index.js";
import { purses } from "../src/play/key/coins.js";
import { plain } from "../src/text/rich-text.js";
import { wording } from "../src/text/wording.js";
import { list, numbered, theme } from "./support/themes.js";

const rolled = (more, options) =>
  rollPages({ file: "t.yaml", content: theme(more) }, nodeHost, { seed: 1, ...options });
const keyOf = ({ dungeon }) =>
  dungeon.areas
    .flatMap(({ key }) => key ?? [])
    .join("\n")
    .replaceAll("\u00a0", " ");

test.each(["sheet", "cards", "hexcrawl"])("%s: each lock, key and secret door is in the key", async (play) => {
  const { areas, links } = (await rolled({}, { play })).dungeon;
  const at = (...ids) => ids.map((id) => areas[id - 1].key?.replaceAll("\u00a0", " ")).join();
  const [locks, secrets] = [links.filter(({ key }) => key), links.filter(({ kind }) => kind === "secret")];
  expect([locks.length, secrets.length]).not.toContain(0);
  for (const { from, to, key } of locks) {
    const [, beyond, name] = new RegExp(`Locked door \\(.*? (\\d+)\\): (The [a-z ]+) is in ${key}\\.`).exec(
      at(from, to),
    );
    expect(at(key)).toMatch(new RegExp(`Key: ${name} .*? the door from (${from}|${to}) to ${beyond}\\.`));
  }
  for (const { from, to } of secrets) expect(at(from, to)).toMatch(/Secret door \(.*? \d+\): \w/);
});

test("a door's side is the one that it is on", async () => {
  const { areas, links } = (await rolled({}, { play: "playing-cards" })).dungeon;
  const told = areas.flatMap(({ id, key, cells }) =>
    [...key.matchAll(/door \((\w+), to\s(\d+)/g)].map(([, side, to]) => ({ id, cells, side, to: Number(to) })),
  );
  expect(told.length).toBeGreaterThan(1);
  for (const { id, cells, side, to } of told) {
    const [[x, y], [otherX]] = links.find((link) => [id, to].every((end) => end === link.from || end === link.to)).at;
    const mean = (axis) => cells.reduce((total, cell) => total + cell[axis] + 0.5, 0) / cells.length;
    expect(side).toBe(x === otherX ? (x < mean(0) ? "west" : "east") : y < mean(1) ? "north" : "south");
  }
});

test("the wandering monsters are a short table with nothing left to roll", async () => {
  const { dungeon } = await rolled({
    wandering: list(numbered(20, (n) => `{ text: 2d4 imps of rank ${n}, then: Mood }`)),
    tables: "{ Mood: [Sulky, Gleeful] }",
  });
  expect(dungeon.wandering.map(({ from }) => from)).toEqual([1, 2, 3, 4, 5, 6]);
  for (const { text } of dungeon.wandering) expect(text).toMatch(/^\d imps of rank \d+\. Mood: (Sulky|Gleeful)\.$/);
});

test("monsters and money that have no number get one", async () => {
  const key = keyOf(
    await rolled({ encounters: list(["Goblins", "Wolves", "Ogre", "Goblin king"]), treasure: "[Copper]" }),
  );
  expect(key).toMatch(/Encounter: [2-6] (Goblins|Wolves)\./);
  expect(key).not.toMatch(/: (Goblins|Wolves)|\d (Ogre|Goblin king)/);
  expect(key).toMatch(/Treasure: Copper \(\d+\)\./);
  const coins = key.match(/Treasure: [^.]*/g);
  expect(coins.filter((line) => !/\d/.test(line))).toEqual([]);
  expect(new Set(coins).size).toBe(coins.length);
});

test("coins grow with the steps, the level and the boss, and a station has credits", () => {
  const found = (riches, ...place) => {
    const words = wording({ style: { value: riches.isFuture ? "station" : "dungeon" } });
    return plain(purses({ level: 1, ...riches }, words, randomStream(1))(...place).coins());
  };
  const amounts = [found({}, 1), found({}, 6), found({ level: 2 }, 6), found({}, 6, "boss")].map((text) =>
    Number(/\d+/.exec(text)),
  );
  expect(amounts).toEqual([...new Set(amounts)].sort((a, b) => a - b));
  expect(found({ isFuture: true }, 3)).toMatch(/\d0 .*credits/);
});

const GERMAN = {
  encounters: list(["Ein Troll mit der Keule", "Die Hexe und ihre Katze", "Der König auf dem Thron"]),
  traps: "[Eine Grube]",
  treasure: "[Ein Ring]",
  specials: "[Ein Brunnen]",
};

test.each([
  ["en", "Turn it to flush all tokens back into the bag", "Turn it to [skip the next check for wandering monsters]."],
  ["en", "A map. Look at the top room card.", "A map. [Learn what is in the next room]."],
  ["de", "Es klirrt: Marker ziehen", "Es klirrt: [auf wandernde Monster prüfen]."],
])("%s: %j needs no cards on a map", async (language, search, expected) => {
  const features = JSON.stringify([{ text: "Shelves", search }]);
  expect(
    keyOf(await rolled({ language, features, ...(language === "de" && GERMAN) }, { play: "tile-drop" })),
  ).toContain(expected);
});

test.each([
  ["hollow-keep", "sheet"],
  ["relay-nine", "cards"],
  ["rat-kings-drains", "playing-cards"],
])("%s, %s: the key speaks of no cards, and takes one page of Letter", async (name, play) => {
  const result = await rollPages(await openTheme(name), nodeHost, { play, seed: 2, paper: "letter" });
  expect(keyOf(result)).not.toMatch(/tokens?\b|(room|next) card/);
  expect(result.booklets()[0].pages).toHaveLength(play === "cards" ? 2 : 1);
});

test("with no wet place left for it, a flooded room is called that, and not a lake", async () => {
  const specials = list(numbered(6, (n) => `The room is flooded to a depth of ${n + 1} feet`));
  const sheet = "{ explore: { corridor: 1, chamber: 3, special: 6 } }";
  const key = keyOf(await rolled({ specials, sheet }, { play: "sheet" }));
  const names = key.match(/^[^.\n]+(?=\..*is flooded)/gm);
  expect(names).toContain("Flooded Room");
  expect(names).not.toContain("Lake");
});

test("a span of monsters is rolled, and a flooded room has water in it", async () => {
  const encounters = list([...numbered(8, (n) => `2-8 kobolds of clan ${n}`), "A dragon (B)"]);
  const result = await rolled(
    { encounters, specials: list(["A flooded chapel", "A flooded kitchen"]) },
    { play: "playing-cards" },
  );
  expect(keyOf(result)).toMatch(/Encounter: \d+ kobolds/);
  expect(keyOf(result)).not.toMatch(/\d[-–]\d+ kobolds/);
  const wet = result.levels[0].dungeon.areas.filter(({ finds }) =>
    finds.some(({ text }) => /flooded/.test(plain(text))),
  );
  expect(wet).not.toEqual([]);
  for (const { floors } of wet) expect(floors[0].item.layout.cells.some(({ ground }) => ground === "water")).toBe(true);
});

test.each(["slime", "lava"])("a room that is flooded with %s has no water in it", async (liquid) => {
  const specials = list(numbered(6, (n) => `Chamber ${n} is flooded with ${liquid}`));
  const sheet = "{ explore: { corridor: 1, chamber: 3, special: 6 } }";
  const { levels } = await rolled({ specials, sheet }, { play: "sheet" });
  const flooded = levels[0].dungeon.areas.filter(({ finds }) => finds.some(({ text }) => /flooded/.test(plain(text))));
  const wet = flooded.flatMap(({ floors }) => floors[0].item.layout.cells).filter(({ ground }) => ground === "water");
  expect(new Set(wet.map((cell) => cell.liquid))).toEqual(new Set([liquid]));
});

test("a heart's three more monsters are in the rolled number, wherever the entry has its dice", async () => {
  const encounters = list([...numbered(10, (n) => `"By kiln ${n}, 1d4 imps"`), "A dragon (B)"]);
  const key = keyOf(await rolled({ encounters }, { play: "playing-cards", length: 30 }));
  const counts = [...key.matchAll(/(\d+) imps/g)].map(([, count]) => Number(count));
  expect(key).not.toContain("to their number");
  expect(counts.filter((count) => count > 4).length).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(7);
});
