import shapes from "../../templates/decks.json" with { type: "json" };
import { apportion, at, times } from "../base/lists.js";
import { PASSAGE_KINDS, type PassageKind, type RoomKind, type WrittenCard, type WrittenDeck } from "../theme/theme.js";
import type { PassageShape } from "./card-plans.js";

/** A card to be made: the author's, or just a kind. */
export type Order<Kind> = Partial<WrittenCard<Kind>> & { kind: Kind };

export const PASSAGE_SHAPES: Record<PassageKind, PassageShape[]> = shapes.passages;
export const ROOM_SIZES = shapes.rooms as Record<RoomKind, [number, number][]>;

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

export function passageOrders(
  { deal, cards }: WrittenDeck<PassageKind> = { deal: {}, cards: [] },
): Order<PassageKind>[] {
  return [...dealKinds(PASSAGE_KINDS, PASSAGE_SHAPES, deal), ...cards];
}

/** A Quest Room comes last, unless the author wrote one. */
export function roomOrders({ deal, cards }: WrittenDeck<RoomKind> = { deal: {}, cards: [] }): Order<RoomKind>[] {
  const quest: Order<RoomKind>[] = cards.some(({ kind }) => kind === "quest") ? [] : [{ kind: "quest" }];
  const others = typeof deal === "number" ? deal - quest.length : deal;
  return [...dealKinds<RoomKind>(["empty", "special", "lair"], ROOM_SIZES, others), ...cards, ...quest];
}
