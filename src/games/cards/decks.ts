import { error } from "../../base/diagnostic.js";
import { counted, cycle, once, times } from "../../base/lists.js";
import { type Random, randomStream } from "../../dice/random.js";
import type { Furniture, TileShape } from "../../dungeon/floor.js";
import type { FloorPlan } from "../../dungeon/floor-plan.js";
import { planOfTile } from "../../dungeon/floor-plan.js";
import { furnish } from "../../dungeon/furnish.js";
import type { RoomKind } from "../../dungeon/places.js";
import { bossOmen, omens, type Quotes, quotesFrom } from "../../kit/flavour.js";
import { featurePieces } from "../../kit/furniture.js";
import type { Tables } from "../../kit/kit.js";
import type { KitPlace } from "../../kit/places/kit-place.js";
import type { Planning } from "../../kit/planning.js";
import { madeFor, type SharedSet } from "../../kit/shared-set.js";
import { serial, type TileBox } from "../../kit/tiles.js";
import type { Prose } from "../../text/rich-text.js";
import type { Phrase } from "../../text/wording.js";
import type { Theme } from "../../theme/theme.js";
import { type PlacedCard, placePassages, placeRooms } from "./card-places.js";
import { passagePlan, passageTiles, roomPlan } from "./card-plans.js";
import type { Card, CardsPlan } from "./cards-kit.js";
import { dealResults, writtenResults } from "./d6-results.js";
import type { PassageKind, WrittenDecks } from "./deck-keys.js";
import { type CardToDeal, PASSAGE_SHAPES, ROOM_SIZES } from "./deck-mix.js";

const DOOR_SITES = 3;
const REDEALS = 20;
/** Further into a deck, most strips have been dealt already. */
const MOST_UNLIKE = 100;
const SQUARES_PER_PIECE = 15;
const MOST_PIECES = 3;

/** Where a card comes in its deck and among its kind, and how many door sites it needs. */
interface DeckPosition {
  index: number;
  nth: number;
  sites: number;
}

/** A card's tiles, which phrase names it, and how to make its plan. */
interface CardShape {
  tiles: TileShape[];
  name: string;
  lay(random: Random): FloorPlan;
}

/** What differs between the two decks. */
interface Dealer<Kind> {
  deck: Card["deck"];
  /** For a card that shows bare floor. */
  shape(card: CardToDeal<Kind>, position: DeckPosition): CardShape;
  ownLines: readonly Prose[] | undefined;
  bareLines: readonly Prose[];
  questLine?: Prose | undefined;
}

export function planDecks(
  { decks: written = {}, level }: Theme & { decks?: WrittenDecks },
  tables: Tables,
  box: TileBox,
  planning: Planning,
): Pick<CardsPlan, "passages" | "rooms" | "roomLines"> {
  const pieces = featurePieces(tables.features);
  const rumours = omens(tables, planning);
  const lines = (deck: "passages" | "rooms"): Pick<Dealer<never>, "ownLines" | "bareLines"> => ({
    ownLines: written[deck]?.flavour,
    bareLines: rumours.length ? rumours : planning.places.bareLines[deck],
  });
  const passages: Dealer<PassageKind> = {
    deck: "passage",
    shape: (card, position) => passageShape(card, position, box),
    ...lines("passages"),
  };
  const rooms: Dealer<RoomKind> = {
    deck: "room",
    shape: (card, position) => roomShape(card, position, box, pieces),
    ...lines("rooms"),
    questLine: bossOmen(tables, planning.words),
  };
  const { shared } = planning;
  const quotes = quotesFrom(tables);
  // A card that levels share cannot quote what only some of them have.
  for (const name of ["traps", "treasure"] as const)
    if (new Set(shared?.levels.map((each) => each[name])).size > 1) quotes[name] = [];
  const passageCards = deal(placePassages(written.passages, box, planning), passages, quotes, box, planning);
  const roomCards = deal(placeRooms(written.rooms, box, planning, level?.number), rooms, quotes, box, planning);
  if (shared) setOthersAside(roomCards, shared);
  return {
    passages: passageCards,
    rooms: roomCards,
    roomLines: [...(rooms.ownLines ?? rooms.bareLines)],
  };
}

/** Tile drop lays only this level's Quest Room, and its own places. */
function setOthersAside(rooms: readonly Card[], shared: SharedSet): void {
  const { box } = shared;
  const own = new Set(rooms.flatMap(({ tiles }) => tiles));
  box.setAside = [...madeFor<Card>(shared, "room").values()]
    .filter(({ kind, place }) => place && (kind === "quest" || place.written))
    .flatMap(({ tiles }) => tiles.filter((tile) => !own.has(tile)));
  const quest = rooms.find(({ kind, place }) => kind === "quest" && place)?.tiles[0];
  if (quest) box.questRoom = quest;
}

function passageShape({ kind, way }: CardToDeal<PassageKind>, { nth, sites }: DeckPosition, box: TileBox): CardShape {
  const standard = cycle(
    PASSAGE_SHAPES[kind].filter((each) => !way || each.way === way),
    nth,
  );
  const [before = 0, after] = box.corridorsNear([standard.before, standard.after ?? 0]);
  const shape = { ...standard, before, after };
  return {
    tiles: passageTiles(kind, shape).map(({ item }) => item),
    name: shape.way ? `${kind}.${shape.way}` : kind,
    lay: (random) => passagePlan(kind, shape, sites, random),
  };
}

function roomShape(
  { kind, size, span }: CardToDeal<RoomKind>,
  { index, nth, sites }: DeckPosition,
  box: TileBox,
  pieces: readonly Furniture[],
): CardShape {
  const [width, height] = size?.value ?? box.roomNear(cycle(ROOM_SIZES[kind], nth));
  // Furniture that nobody chose would belie an author's words, or an empty room.
  const count =
    span || kind === "empty"
      ? 0
      : Math.min(MOST_PIECES, pieces.length, Math.ceil((width * height) / SQUARES_PER_PIECE));
  const furniture = times(count, (i) => cycle(pieces, 2 * index + i));
  return {
    tiles: [{ kind: "room", width, height }],
    name: kind,
    lay: (random) => furnish(roomPlan([width, height], sites, random), furniture, random),
  };
}

/** The author's lines go round the bare cards. Only those left over replace a place's own, which describes its picture. */
function shareLines<Each extends PlacedCard<string>>(
  cards: readonly Each[],
  lines: readonly Prose[] = [],
): Map<Each, Prose> {
  const open = lines.length ? cards.filter(({ text, d6, shows }) => !text && !d6 && !shows?.written?.text) : [];
  const bare = open.filter(({ shows }) => !shows);
  const inTurn = [...bare, ...open.filter(({ shows }) => shows)].slice(0, Math.max(bare.length, lines.length));
  return new Map(inTurn.map((card, i) => [card, cycle(lines, i)]));
}

/** The cards of a deck that are read for monsters. Reading ten thousand would hold up every check. */
const MOST_READ = 200;
/** Ten times as many as are shown. Past these, no more are looked for in a deck. */
const MOST_FAULTS = 1000;

function deal<Kind extends Card["kind"]>(
  toDeal: readonly PlacedCard<Kind>[],
  dealer: Dealer<Kind>,
  quotes: Quotes,
  box: TileBox,
  { words, seed, meanings, isPrinted, shared, diagnostics }: Planning,
): Card[] {
  const { deck } = dealer;
  const made = shared && madeFor<Card>(shared, deck);
  const counts = new Map<Kind, number>();
  const strips = new Set<string>();
  const faces: (() => unknown)[] = [];
  const visits = new Map<KitPlace | undefined, number>();

  /** A plan and its strip. One that is just like an earlier card's is dealt again. */
  function dealFace(
    card: CardToDeal<Kind>,
    shape: CardShape,
    events: readonly Prose[],
    index: number,
    id: string,
    attempt = 0,
  ): Pick<Card, "plan" | "results"> {
    const random = randomStream(seed, id, attempt);
    const plan = shape.lay(random);
    const letters = plan.doorSites.map(({ letter }) => letter);
    if (card.d6) return { plan, results: writtenResults(card.d6, letters, random, meanings) };

    const results = dealResults(deck, index, letters, quotes, events, random);
    if (index >= MOST_UNLIKE) return { plan, results };
    const strip = JSON.stringify([shape.name, results.map(({ find, ...rest }) => [rest, find?.kind])]);
    if (strips.has(strip) && attempt < REDEALS) return dealFace(card, shape, events, index, id, attempt + 1);
    strips.add(strip);
    return { plan, results };
  }

  const ownLines = shareLines(toDeal, dealer.ownLines);
  return toDeal.map((card, index) => {
    const { kind, d6, copies = 1, shows: place } = card;
    const [text, span] = [card.text ?? place?.written?.text, card.span ?? place?.written?.span];
    const visit = visits.get(place) ?? 0;
    visits.set(place, visit + 1);
    const events = d6 || !place?.events.length ? [] : (place.written?.events ?? [cycle(place.events, visit)]);
    // What the author says of a row may be at fault, or call for standees, so it cannot wait for the face.
    const isHopeless = diagnostics.length > MOST_FAULTS && diagnostics.at(-1)?.severity === "error";
    for (const entry of d6?.entries ?? []) if (entry.given && !isHopeless) meanings.of(entry);
    if (index < MOST_READ && isPrinted("quest")) {
      const said = [...(d6?.entries ?? []), ...[text ?? [], events].flat().map((each) => ({ text: each }))];
      meanings.onCards.push(...said.filter((each) => each.text.span));
    }
    const id = serial((deck === "room" ? "R" : "P") + (shared?.mark ?? ""), made?.size ?? index);
    const nth = counts.get(kind) ?? 0;
    counts.set(kind, nth + 1);
    const exits = Math.max(0, ...(d6?.entries.map(({ extra }) => extra.exits ?? 0) ?? []));
    if (d6 && place && exits > place.shape.layout.doorSites.length)
      diagnostics.push(
        error(
          "bad-value",
          d6.span,
          `a result has ${counted(exits, "door")}, but the plan has ${counted(place.shape.layout.doorSites.length, "door site")}`,
          "give it fewer, or draw a plan with more of A to D",
        ),
      );
    const earlier = made?.get(card.role);
    if (earlier) return earlier;

    const shape: CardShape = place
      ? { tiles: [], name: kind, lay: () => planOfTile(place.shape) }
      : dealer.shape(card, { index, nth, sites: Math.max(DOOR_SITES, exits) });
    // Each of the first cards depends on those before it. All wait until they are wanted, which in a refused theme is never.
    const before = index < MOST_UNLIKE ? faces[index - 1] : undefined;
    const face = once(() => {
      before?.();
      return dealFace(card, shape, events, index, id);
    });
    faces.push(face);
    const title = card.title ?? place?.name ?? { runs: words.say(`card.${shape.name}` as Phrase) };
    const lines = place?.lines.length ? place.lines : place ? [] : dealer.bareLines;
    const usual = (kind === "quest" && dealer.questLine) || (lines.length ? cycle(lines, visit) : undefined);
    const flavour = ownLines.get(card) ?? (d6 && !place ? undefined : usual);
    const dealt: Card = {
      id,
      deck,
      kind,
      title,
      place,
      text,
      flavour,
      picture: card.picture ?? place?.written?.picture,
      written: [title, ...(text ? [text] : []), ...events, ...(d6?.entries.map((entry) => entry.text) ?? [])].filter(
        (each) => each.span,
      ),
      tiles: place ? [box.takePlace(place, kind === "quest")] : box.take(shape.tiles),
      get plan() {
        return face().plan;
      },
      get results() {
        return face().results;
      },
      copies,
      span,
    };
    made?.set(card.role, dealt);
    return dealt;
  });
}
