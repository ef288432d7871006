import { at, least, remember, sum, times } from "../../base/lists.js";
import { roll } from "../../dice/die.js";
import type { Random } from "../../dice/random.js";
import { type Cell, edgesOf, SIDES, type Side, turned } from "../../dungeon/grid.js";
import type { Row } from "../../kit/kit.js";
import type { Area, Delve, Find, Link } from "../../play/delve.js";
import { plainReferee } from "../../play/rolls.js";
import { type Block, blockOf } from "../../play/site.js";
import { plain } from "../../text/rich-text.js";
import type { Wording } from "../../text/wording.js";
import { amountsWithExtra, cardText } from "./head-count.js";
import { isFace, type PlayingCard, type PlayingCardsKit } from "./plan.js";
import type { LaidCard, Spread } from "./play.js";

/** In squares. A row or a column is longer if the boss or a named room in it needs that. */
const LENGTHS = [4, 5, 5, 5, 5, 6];
const [NAMED, HALL] = [5, 7];

/** The columns or the rows of a spread, each with a length and a gap after it. Every door across one gap has its length. */
function lanes(
  cards: readonly LaidCard[],
  axis: "x" | "y",
  needs: (card: PlayingCard) => number,
  gap: () => number,
  random: Random,
): (place: number) => [start: number, length: number] {
  const places = cards.map((card) => card[axis]);
  const first = Math.min(...places);
  const sizes = times(Math.max(...places) - first + 1, (i) => {
    const needed = Math.max(0, ...cards.filter((each) => each[axis] === first + i).map(({ card }) => needs(card)));
    return [needed || random.pick(LENGTHS), gap()] as const;
  });
  return (place) => [sum(sizes.slice(0, place - first).flat()), at(sizes, place - first)[0]];
}

/** An empty place for the level below, within the spread if it has a corner to spare. */
function spareCorner(cards: readonly LaidCard[]): Cell {
  const [xs, ys] = [cards.map(({ x }) => x), cards.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const places = [left, right, right + 1].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
  const crowding = ({ x, y }: Cell): number =>
    sum(cards.map((card) => [99, 1][Math.abs(card.x - x) + Math.abs(card.y - y)] ?? 0)) + (x > right ? 3 : 0);
  return least(places, crowding);
}

/** Draws each card as a room. */
export function mapSpread(
  { cards: laid, fallbacks }: Spread,
  { playingCards, tables, entryOf, mapPlaces }: PlayingCardsKit,
  words: Wording,
  random: Random,
): Delve {
  const boss = playingCards.cards.filter((card) => card.boss);
  const below = fallbacks.has("below-stairs")
    ? boss.map((card): LaidCard => ({ ...spareCorner(laid), card, doors: [], hasStairs: true }))
    : [];
  const cards = [...laid, ...below];
  const gap = (): number => {
    const { die, adjoinsOn } = playingCards.corridor;
    const face = playingCards.hasCorridors ? roll(die, random) : adjoinsOn;
    // Rooms that adjoin have a doorway one square deep.
    return face === adjoinsOn ? 1 : face;
  };
  /** The kit's own names and scenes say nothing that a map could show, so those rooms are named after their places. */
  function wordsOf({ suit, name, scene }: PlayingCard): Pick<Area, "name" | "flavour"> {
    const isOwn = (part: "names" | "scenes"): boolean =>
      (["fantasy", "future"] as const).some((genre) => words.isReworded(`deck.${genre}.${suit}.${part}`));
    return {
      name: name?.span || isOwn("names") ? name?.runs : undefined,
      flavour: isOwn("scenes") ? scene?.runs : undefined,
    };
  }
  const needs = (card: PlayingCard): number => {
    const { name } = wordsOf(card);
    if (card.boss || !card.name) return card.boss ? HALL : 0;
    const { width = 0, height = 0 } = (name && mapPlaces().named(plain(name))?.shape) ?? {};
    return Math.min(HALL, Math.max(NAMED, width, height));
  };
  const [column, row] = (["x", "y"] as const).map((axis) => lanes(cards, axis, needs, gap, random)) as [
    ReturnType<typeof lanes>,
    ReturnType<typeof lanes>,
  ];

  /** What a card holds, once any table that it names has been rolled on. */
  function rowOf(named: PlayingCard): Row {
    const rolled = named.rollsOn && referee.rollOn(tables[named.rollsOn]);
    const card = rolled
      ? {
          ...named,
          rollsOn: undefined,
          text: rolled.text,
          meaning: rolled.meaning,
          treasure: named.treasure || rolled.treasure,
        }
      : named;
    const range = { from: 1, to: 1 };
    const added = amountsWithExtra(card);
    if (added && card.text) return { ...card, range, text: card.text, meaning: { ...card.meaning, amounts: added } };
    // The number that is worked in moves the dice within the text, and may add to them.
    const text = { ...card.text, runs: cardText({ ...card, pointer: undefined }, words) };
    const { amounts, branches } = card.extra === undefined ? card.meaning : entryOf(text, "encounters").meaning;
    const own = card.meaning.branches;
    const meaning = { ...card.meaning, amounts, branches: own && branches && { ...branches, rows: own.rows } };
    return { ...card, range, text, meaning };
  }
  const strays = playingCards.cards.filter(({ kind, rank, boss }) => kind === "monsters" && !isFace(rank) && !boss);
  const referee = plainReferee(tables, { random, isMapping: true }, () =>
    strays.length ? rowOf(random.pick(strays)) : at(tables.wandering.rows, 0),
  );
  function contents(card: PlayingCard): Find[] {
    if (card.kind === "empty" || !(card.text || card.boss)) return [];
    if (card.kind === "monsters" || card.treasure) return referee.follow("monsters", rowOf(card));
    return referee.follow(card.name && !card.scene ? "special" : card.kind, rowOf(card));
  }

  const areas = new Map<LaidCard, Area>();
  const areaOf = (each: LaidCard): Area =>
    remember(areas, each, () => {
      const sides = [
        ...each.doors.map(({ side }) => turned(side, 2)),
        ...cards.flatMap(({ doors }) => doors.flatMap(({ from, side }) => (from === each ? side : []))),
      ];
      const { x, y, width, height } = drawnIn(
        [column(each.x), row(each.y)],
        each.card.name || each.card.boss ? SIDES : sides,
        random,
      );
      const floors = [{ item: { kind: "room" as const, width, height }, x, y, turns: 0 }];
      return {
        kind: "room",
        floors,
        finds: contents(each.card),
        ...wordsOf(each.card),
        hasStairs: each.hasStairs,
      };
    });
  cards.forEach(areaOf);

  const links = cards.flatMap((to) =>
    to.doors.map(({ from, side }) => doorBetween(areaOf(from), areaOf(to), side, random)),
  );
  const stairs = below.flatMap((hall) =>
    laid
      .filter(({ hasStairs }) => hasStairs)
      .map((from): Link => ({ from: areaOf(from), to: areaOf(hall), kind: "stairs", edges: [], length: 0 })),
  );
  return { areas: cards.map(areaOf), links: [...links, ...stairs], exits: [], goal: areaOf(at(cards, -1)), fallbacks };
}

/** A room in its place. It may stand back from one side that has no door, so that the map is not a chequerboard. */
function drawnIn(
  [[x, width], [y, height]]: [[number, number], [number, number]],
  fixed: readonly Side[],
  random: Random,
): Block {
  const back = (sides: readonly Side[], length: number): number[] => {
    const side = length > 3 ? random.pick(sides) : undefined;
    const depth = length > 4 ? random.whole(1, 2) : 1;
    return sides.map((each) => (each === side && !fixed.includes(each) ? depth : 0));
  };
  const [[west = 0, east = 0], [north = 0, south = 0]] = [
    back(["west", "east"], width),
    back(["north", "south"], height),
  ];
  return { x: x + west, y: y + north, width: width - west - east, height: height - north - south };
}

function doorBetween(from: Area, to: Area, side: Side, random: Random): Link {
  const [near, far] = [edgesOf(blockOf(at(from.floors, 0)), side), edgesOf(blockOf(at(to.floors, 0)), turned(side, 2))];
  const [along, across] = side === "north" || side === "south" ? (["x", "y"] as const) : (["y", "x"] as const);
  const facing = near.filter((edge) => far.some((other) => other[along] === edge[along]));
  const edge = at(facing, (facing.length - random.whole(0, 1)) >> 1);
  return { from, to, kind: "door", edges: [edge], length: Math.abs(at(far, 0)[across] - edge[across]) - 1 };
}
