import { expect, test } from "vitest";
import { randomStream } from "../../src/dice/random.js";
import { fitPlan } from "../../src/dungeon/fitting.js";
import { canStandOn } from "../../src/dungeon/floor.js";
import { isFurniture } from "../../src/dungeon/furniture.js";
import { beyond, cellKey, cellsUnder, SIDES } from "../../src/dungeon/grid.js";
import { COLLECTIONS, PLACES, ROOM_KINDS } from "../../src/dungeon/places.js";

const isRoom = ({ kinds }) => ROOM_KINDS.includes(kinds[0]);

/** The squares that a figure can walk or wade to from the way in. */
function walkable({ cells, furniture, entry }) {
  const taken = new Set(
    furniture
      .filter(({ item }) => !/rug|stairs|bones|rails/.test(item.name))
      .flatMap(cellsUnder)
      .map(cellKey),
  );
  const free = new Map(
    cells.filter((cell) => canStandOn(cell) && !taken.has(cellKey(cell))).map((cell) => [cellKey(cell), cell]),
  );
  const reached = new Set([free.get(cellKey(entry[0]))]);
  for (const cell of reached)
    for (const side of SIDES) {
      const next = free.get(cellKey(beyond({ ...cell, side })));
      if (next) reached.add(next);
    }
  return new Set([...reached].map(cellKey));
}

function faultsOf(place) {
  const { width, height, layout } = place.shape();
  const { entry, doorSites, furniture, rows } = layout;
  const reached = walkable(layout);
  const isQuest = place.kinds.includes("quest");
  const wants = isRoom(place)
    ? {
        "at most 7 squares each way": Math.max(width, height) <= 7,
        "a tile of at most 36 squares, or 49 for a Quest Room": width * height <= (isQuest ? 49 : 36),
        "a Quest Room to be nothing else": !isQuest || place.kinds.length === 1,
        "one way in, at the south edge": entry.length === 1 && entry[0].side === "south" && !entry[0].reach,
        "two to four door sites": doorSites.length >= 2 && doorSites.length <= 4,
        "floor at each edge of its tile": /[^#]/.test(rows[0]) && rows.some((row) => row[0] !== "#"),
        "room for ten figures": reached.size >= 10,
      }
    : {
        "at most 4 by 6 squares": width <= 4 && height <= 6,
        "a way in of two squares, at the south edge":
          entry.length === 2 && entry.every(({ side, reach }) => side === "south" && !reach),
        "a way on above the way in": place.kinds[0] === "dead-end" || entry.every(({ x }) => reached.has(`${x},0`)),
        "two or three door sites": doorSites.length >= 2 && doorSites.length <= 3,
      };
  wants["a walk to every door site"] = doorSites.every((site) => reached.has(cellKey(site)));
  wants["door sites lettered from A"] = "ABCD".startsWith(doorSites.map(({ letter }) => letter).join(""));
  wants["furniture that is drawn"] = furniture.every(({ item }) => isFurniture(item.name) || item.name === "stairs");
  wants["collections that exist"] = place.suits.every((suited) => COLLECTIONS.some(({ name }) => name === suited));
  for (const [language, longest] of [
    ["en", 1],
    ["de", 1.15],
  ]) {
    const { name, words, lines, events } = place[language];
    const areShort = (texts, most) =>
      texts.length >= (isRoom(place) ? 2 : 1) && texts.every((text) => text.length <= most * longest);
    wants[`a short name in ${language}`] = name.length <= 20;
    wants[`a name of its own in ${language}`] = PLACES.filter((other) => other[language].name === name).length === 1;
    wants[`words in ${language}`] = /^\p{Ll}{3,}( \p{Ll}{3,}){2,}$/u.test(words);
    wants[`lines of at most 84 letters in ${language}`] = areShort(lines, 84);
    wants[`events of at most 68 letters in ${language}`] = areShort(events, 68);
  }
  wants["an id of its own"] = PLACES.filter(({ id }) => id === place.id).length === 1;
  wants["a plan of its own"] = PLACES.filter((other) => other.shape().layout.rows.join() === rows.join()).length === 1;
  return Object.keys(wants)
    .filter((want) => !wants[want])
    .map((want) => `${place.id} needs ${want}`);
}

test.each(COLLECTIONS.map(({ name }) => name))("each place of %s can be played, and fits a card", (name) => {
  expect(PLACES.filter(({ suits }) => suits[0] === name).flatMap(faultsOf)).toEqual([]);
});

test("every room can go whole on a rolled map, entered by its own way in", () => {
  const spoilt = PLACES.filter(isRoom).filter((place) => {
    const shape = place.shape();
    const plot = { x: 0, y: 0, width: shape.width, height: shape.height, doors: shape.layout.entry, isHall: true };
    return !fitPlan({ shape }, plot, 3, randomStream("1"))?.isWhole;
  });
  expect(spoilt.map(({ id }) => id)).toEqual([]);
});
