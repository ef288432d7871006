import shapes from "../../templates/decks.json" with { type: "json" };
import { apportion, at, cycle, times } from "../base/lists.js";
import { type Random, randomStream } from "../dice/random.js";
import type { Prose } from "../text/rich-text.js";
import type { Phrase } from "../text/wording.js";
import {
  PASSAGE_KINDS,
  type PassageKind,
  type RoomKind,
  type Theme,
  type WrittenCard,
  type WrittenDeck,
} from "../theme/theme.js";
import { furnish, type PassageShape, passagePlan, roomPlan } from "./card-plans.js";
import { bossOmen, omens, quotesFrom } from "./flavour.js";
import type { FloorPlan } from "./floor-plan.js";
import { featurePieces } from "./furniture.js";
import type { Card, Tables } from "./kit.js";
import { dealOutcomes, writtenOutcomes } from "./outcomes.js";
import type { Planning } from "./tables.js";
import { serial, type TileBox } from "./tiles.js";

/** A card to be made: the author's, or just a kind. */
type Order<Kind> = Partial<WrittenCard<Kind>> & { kind: Kind };

const PASSAGE_SHAPES: Record<PassageKind, PassageShape[]> = shapes.passages;
const ROOM_SIZES = shapes.rooms as Record<RoomKind, [number, number][]>;
const DOOR_SITES = 3;
const REDEALS = 20;

/** The kinds to deal. The usual deck has one card for each of a kind's shapes, and a count keeps to that mix. */
function dealKinds<Kind extends string>(
  kinds: readonly Kind[],
  usual: Record<Kind, unknown[]>,
  deal: WrittenDeck<Kind>["deal"],
): Order<Kind>[] {
  const mix = kinds.map((kind) => usual[kind].length);
  const counts = typeof deal === "number" ? apportion(deal, mix) : kinds.map((kind, i) => deal[kind] ?? at(mix, i));
  return kinds.flatMap((kind, i) => times(at(counts, i), () => ({ kind })));
}

function roomOrders({ deal, cards }: WrittenDeck<RoomKind>): Order<RoomKind>[] {
  const quest: Order<RoomKind>[] = cards.some(({ kind }) => kind === "quest") ? [] : [{ kind: "quest" }];
  const others = typeof deal === "number" ? deal - quest.length : deal;
  return [...dealKinds<RoomKind>(["empty", "special", "lair"], ROOM_SIZES, others), ...cards, ...quest];
}

export function planDecks(
  written: Theme["decks"] = {},
  tables: Tables,
  box: TileBox,
  planning: Planning,
): { passages: Card[]; rooms: Card[] } {
  const { words, seed } = planning;
  const { passages = { deal: {}, cards: [] }, rooms = { deal: {}, cards: [] } } = written;
  const passageOrders = [...dealKinds(PASSAGE_KINDS, PASSAGE_SHAPES, passages.deal), ...passages.cards];
  const orderedRooms = roomOrders(rooms);
  const quotes = quotesFrom(tables);
  const rumours = omens(tables, passageOrders.length + orderedRooms.length, planning);
  const pieces = featurePieces(tables.features);
  const dealt = new Set<string>();

  function makeDeck<Kind extends PassageKind | RoomKind>(
    deck: Card["deck"],
    orders: readonly Order<Kind>[],
    flavour: (index: number) => Prose | undefined,
    lay: (
      order: Order<Kind>,
      place: { index: number; nth: number },
      sites: number,
      random: Random,
    ) => { plan: FloorPlan; name: string },
  ): Card[] {
    const seen = new Map<Kind, number>();
    return orders.map((order, index) => {
      const { kind, d6, copies = 1, span } = order;
      const id = serial(deck === "room" ? "R" : "P", index);
      const nth = seen.get(kind) ?? 0;
      seen.set(kind, nth + 1);
      const sites = Math.max(DOOR_SITES, ...(d6?.entries.map(({ extra }) => extra.exits ?? 0) ?? []));

      for (let attempt = 0; ; attempt++) {
        const random = randomStream(seed, id, attempt);
        const { plan, name } = lay(order, { index, nth }, sites, random);
        const letters = plan.doorSites.map(({ letter }) => letter);
        const outcomes = d6 ? writtenOutcomes(d6, letters, random) : dealOutcomes(deck, index, letters, quotes, random);
        if (!d6) {
          const strip = outcomes.map(({ find, ...rest }) => ({ ...rest, find: find?.kind }));
          const likeness = JSON.stringify([name, strip]);
          if (dealt.has(likeness) && attempt < REDEALS) continue;
          dealt.add(likeness);
        }
        const title = order.title ?? { runs: words.say(`card.${name}` as Phrase) };
        const tiles = plan.tiles.map(({ item }) => box.take(item));
        return {
          id,
          deck,
          kind,
          title,
          text: order.text,
          flavour: d6 ? undefined : flavour(index),
          plan,
          tiles,
          outcomes,
          copies,
          span,
        };
      }
    });
  }

  return {
    passages: makeDeck(
      "passage",
      passageOrders,
      (index) => (passages.flavour ? cycle(passages.flavour, index) : rumours[index]),
      ({ kind, way }, { nth }, sites, random) => {
        const fitting = PASSAGE_SHAPES[kind].filter((each) => !way || each.way === way);
        const usual = cycle(fitting, nth);
        const shape = { ...usual, before: box.corridorNear(usual.before), after: box.corridorNear(usual.after ?? 0) };
        return { plan: passagePlan(kind, shape, sites, random), name: shape.way ? `${kind}.${shape.way}` : kind };
      },
    ),
    rooms: makeDeck(
      "room",
      orderedRooms,
      (index) =>
        rooms.flavour
          ? cycle(rooms.flavour, index)
          : at(orderedRooms, index).kind === "quest"
            ? bossOmen(tables, words)
            : rumours[passageOrders.length + index],
      ({ kind, size, d6 }, { index, nth }, sites, random) => {
        const plan = roomPlan(size?.value ?? box.roomNear(cycle(ROOM_SIZES[kind], nth)), sites, random);
        // An author who wrote the whole card has said what is in the room.
        const count = d6 ? 0 : Math.min(3, Math.ceil(plan.cells.length / 15));
        return {
          plan: furnish(
            plan,
            times(Math.min(count, pieces.length), (i) => cycle(pieces, 2 * index + i)),
            random,
          ),
          name: kind,
        };
      },
    ),
  };
}
