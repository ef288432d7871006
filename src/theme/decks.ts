import { sum } from "../base/lists.js";
import { D6 } from "../dice/die.js";
import {
  choice,
  type Fields,
  fields,
  listOf,
  located,
  prose,
  type Reader,
  refuse,
  scalar,
  wholeNumber,
  yesOrNo,
} from "./readers.js";
import { table } from "./table.js";
import {
  PASSAGE_KINDS,
  type PassageKind,
  ROOM_KINDS,
  type RoomKind,
  type Theme,
  type WrittenCard,
  type WrittenDeck,
} from "./theme.js";
import { squares } from "./tiles.js";

const MAX_CARDS = 10_000;
const MAX_ROOM_SIDE = 12;

const CARD_KEYS = {
  title: prose,
  text: prose,
  d6: table({ keys: { exits: wholeNumber(0, 4), token: yesOrNo }, die: D6 }),
  copies: wholeNumber(1, MAX_CARDS),
};

function card<Kind extends string>(kinds: readonly [Kind, ...Kind[]], keys: Fields): Reader<WrittenCard<Kind>> {
  const read = fields({ ...keys, kind: choice(kinds), ...CARD_KEYS });
  return (value, name, reading) => {
    const written = value.kind === "scalar" ? { title: prose(value, name, reading) } : read(value, "a card", reading);
    return written && ({ kind: kinds[0], ...written, span: value.span } as WrittenCard<Kind>);
  };
}

/** A deck is a number to deal, a list of the author's own cards, or a mapping that mixes both. */
function deck<Kind extends string>(
  kinds: readonly Kind[],
  counts: Fields,
  readCard: Reader<WrittenCard<Kind>>,
): Reader<WrittenDeck<Kind>> {
  const readMix = fields({
    ...counts,
    count: wholeNumber(0, MAX_CARDS),
    cards: listOf(readCard),
    flavour: listOf(prose),
  });
  const readAnyForm: Reader<WrittenDeck<Kind>> = (value, name, reading) => {
    if (value.kind === "scalar") {
      const deal = wholeNumber(1, MAX_CARDS)(value, name, reading);
      return deal === undefined ? undefined : { deal, cards: [] };
    }
    if (value.kind === "list") {
      const cards = listOf(readCard)(value, name, reading);
      return cards && { deal: 0, cards };
    }
    const { count, cards = [], flavour, ...mix } = readMix(value, name, reading) ?? {};
    if (count !== undefined && Object.keys(mix).length) {
      return refuse(reading, value.span, `${name} has both a count and a number of each kind`, 'remove "count"');
    }
    return { deal: count ?? mix, cards, flavour };
  };

  return (value, name, reading) => {
    const written = readAnyForm(value, name, reading);
    if (!written) return undefined;
    const { deal, cards } = written;
    const dealt = typeof deal === "number" ? deal : sum(kinds.map((kind) => deal[kind] ?? 1));
    const total = dealt + sum(cards.map(({ copies = 1 }) => copies));
    if (!total) return refuse(reading, value.span, `the ${name} deck has no cards`, "deal at least one");
    if (total <= MAX_CARDS) return written;
    return refuse(reading, value.span, `the ${name} deck has too many cards`, `${MAX_CARDS} is the limit`);
  };
}

const countsOf = (kinds: readonly string[]): Fields =>
  Object.fromEntries(kinds.map((kind) => [kind, wholeNumber(0, MAX_CARDS)]));

const readPassage = card(PASSAGE_KINDS, { way: choice(["left", "right"]) });

const passage: Reader<WrittenCard<PassageKind>> = (value, name, reading) => {
  const written = readPassage(value, name, reading);
  if (!written?.way || written.kind === "turn" || written.kind === "junction") return written;
  return refuse(
    reading,
    value.span,
    "only a turn or a junction goes left or right",
    'add "kind: turn", or remove "way"',
  );
};

const readRooms = deck(
  ROOM_KINDS,
  { ...countsOf(ROOM_KINDS), quest: scalar((text) => (text === "1" ? 1 : undefined), "1: a deck has one Quest Room") },
  card(ROOM_KINDS, { size: located(squares(2, MAX_ROOM_SIDE)) }),
);

const rooms: Reader<WrittenDeck<RoomKind>> = (value, name, reading) => {
  const written = readRooms(value, name, reading);
  const quests = written?.cards.filter(({ kind }) => kind === "quest") ?? [];
  const second = quests.find(({ copies = 1 }, i) => i > 0 || copies > 1);
  if (!second) return written;
  return refuse(reading, second.span, "a deck has only one Quest Room", "keep one copy, and make any other a lair");
};

export const readDecks: Reader<NonNullable<Theme["decks"]>> = fields({
  passages: deck(PASSAGE_KINDS, countsOf(PASSAGE_KINDS), passage),
  rooms,
});
