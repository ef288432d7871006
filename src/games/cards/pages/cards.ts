import { planArtist } from "../../../art/plan.js";
import { type Diagnostic, error, warning } from "../../../base/diagnostic.js";
import { counted, once, remember, sum } from "../../../base/lists.js";
import { beside, type Frame, stack } from "../../../drawing/frame.js";
import type { Piece } from "../../../drawing/piece.js";
import { rowsOf } from "../../../dungeon/floor-plan.js";
import { type Cutter, overflowError } from "../../../layout/overflow.js";
import { type DrawingTools, type Drawn, drawnLater, type PictureUse, RUNNING_TEXT } from "../../../layout/tools.js";
import { backPictures, cardBack } from "../../../pieces/backs.js";
import { faceOf, onCard } from "../../../pieces/card-parts.js";
import { cardPlan } from "../../../pieces/card-plan.js";
import { tileParts } from "../../../pieces/tile-names.js";
import { plain, type RichText } from "../../../text/rich-text.js";
import type { Card, CardsKit } from "../cards-kit.js";
import { type CardLayout, fitCard, PLAN_GAP } from "./card-layout.js";
import { withPicture } from "./card-picture.js";
import { cardRules, drawRulesCards } from "./rules-card.js";

const LARGER_CARDS = "use larger cards: poker size (63.5 × 88.9 mm) holds all that Delvepress deals";

/** How much is tried once a theme is known to be refused, in characters: some hundreds of cards, or a few huge ones. */
const SEARCH = { most: 200_000, eachCard: 400, eachSquare: 4, eachRun: 5, toAdvise: 8 };
const FULLEST = 100;
/** In millimetres: a mini card is, and a bridge card is not. */
const NARROW_CARD = 50;

/** `isRefused` is whether the theme has errors already. A huge deck is then not searched to its end for more. */
export function drawPart(kit: CardsKit, tools: DrawingTools, isRefused = false): Drawn {
  const cards = [...kit.passages, ...kit.rooms];
  const fronts = new Map<Card, Front>();
  const frontOf = (card: Card): Front =>
    remember(fronts, card, () => tools.keep(`card ${card.id}`, cardFront, card, kit.title.runs, kit.seed, tools));

  const rules = tools.keep("rules cards", drawRulesCards, cardRules(kit, tools.words), tools);
  const diagnostics: Diagnostic[] = rules
    ? []
    : [
        error(
          "does-not-fit",
          kit.span,
          "a rule is too long for a card",
          'shorten the "rules" phrases under "wording"',
          LARGER_CARDS,
        ),
      ];
  // The fullest are the likeliest not to fit. The rest keep their order, in which a large deck is written sooner.
  const loaded = cards.map((card) => ({ card, load: loadOf(card) }));
  const inTurn = new Set([...loaded.toSorted((a, b) => b.load - a.load).slice(0, FULLEST), ...loaded]);
  let spent = 0;
  for (const [tried, { card, load }] of [...inTurn].entries()) {
    if (spent > SEARCH.most) {
      const untried = `${counted(cards.length - tried, "other card")} will be checked once the errors are mended`;
      diagnostics.push(warning("too-many-faults", kit.span, untried));
      break;
    }
    const fits = frontOf(card);
    if (!fits) diagnostics.push(tooFull(card, kit, tools));
    if (isRefused || diagnostics.length) spent += (SEARCH.eachCard + load) * (fits ? 1 : SEARCH.toAdvise);
  }

  diagnostics.push(...[...fronts.values()].flatMap((front) => (front ? (front.leftOff ?? []) : [])));
  return drawnLater(() => cardPieces(cards, frontOf, rules ?? [], kit, tools), { diagnostics });
}

/** Only so many are laid out to measure their pictures. The others count as filling their cards. */
const MOST_MEASURED = 300;

export function picturesOf(kit: CardsKit, tools: DrawingTools): PictureUse[] {
  const pictured = [...kit.passages, ...kit.rooms].filter(({ picture }) => picture);
  const fronts = pictured.flatMap((card, i): PictureUse | [] => {
    const room = (i < MOST_MEASURED && fitCard(card, kit.title.runs, tools)?.sharing?.picture) || faceOf(tools.card);
    return card.picture ? { file: card.picture, room, fills: true, spread: "spot", where: "on its card" } : [];
  });
  return [...fronts, ...backPictures(["passage", "room", "rules"], kit, tools)];
}

/** About how much a card has to hold, in characters. */
function loadOf(card: Card): number {
  const texts = [...card.written, card.flavour ?? { runs: [] }];
  const squares = sum(card.tiles.map(({ width, height }) => width * height));
  return sum(texts.map(({ runs }) => plain(runs).length + SEARCH.eachRun * runs.length)) + SEARCH.eachSquare * squares;
}

/** It is false for a card that is too full, and is drawn only to be printed. */
type Front = { draw(): Frame; leftOff: Diagnostic | undefined } | false;

/** A place is written for cards of any size, so on the smallest it keeps its plan and loses its words, with a warning. */
function fitWithoutWords(card: Card, theme: RichText, tools: DrawingTools): [CardLayout, Diagnostic] | undefined {
  const written = tools.card.width < NARROW_CARD ? card.place?.written : undefined;
  if (!written || card.span !== written.span) return undefined;
  const noText = { ...card, text: undefined };
  const noEvents = { ...noText, results: card.results.map((result) => ({ ...result, event: undefined })) };
  const shorter = fitCard(noText, theme, tools);
  const layout = shorter ?? fitCard(noEvents, theme, tools);
  const lost = shorter ? "text" : "text and events";
  const message = `cards of ${tools.card.name} have no room for this place's ${lost}, so its card goes without`;
  return layout && [layout, warning("does-not-fit", written.span, message, "shorten it, or use larger cards")];
}

function cardFront(card: Card, theme: RichText, seed: string, tools: DrawingTools): Front {
  const whole = fitCard(card, theme, tools);
  const [layout, leftOff] = whole ? [whole] : (fitWithoutWords(card, theme, tools) ?? []);
  if (!layout) return false;
  const draw = once(() => {
    const { header, space, text, isBeside, sharing } = layout;
    const artist = planArtist(tools.style, tools.furnish, seed, tools.caches.plans);
    const floor = cardPlan(card.plan, sharing?.plan ?? space, artist, tools);
    const plan = sharing ? withPicture(tools.pictures.get(card.picture?.value ?? ""), floor, sharing, space) : floor;
    const face = stack([header, isBeside ? beside([plan, text], PLAN_GAP, "middle") : stack([plan, text])]);
    return onCard(face, tools.card);
  });
  return { draw, leftOff };
}

function cardPieces(
  cards: readonly Card[],
  frontOf: (card: Card) => Front,
  rules: readonly Frame[],
  kit: CardsKit,
  tools: DrawingTools,
): Piece[] {
  const [passage, room, rulesBack] = (["passage", "room", "rules"] as const).map((deck) =>
    tools.hasBacks ? cardBack(deck, kit, tools) : undefined,
  );
  const pieces = cards.flatMap((card): Piece[] => {
    const front = frontOf(card);
    if (!front) return [];
    return [
      {
        id: card.id,
        name: `${card.id} ${plain(card.title.runs)}`,
        kind: `${card.deck}-card`,
        front: front.draw(),
        back: card.deck === "room" ? room : passage,
        copies: card.copies,
        source: card.span ?? card.place?.written?.span ?? (card.deck === "room" ? ["places"] : ["decks", "passages"]),
        tiles: card.tiles.flatMap((tile) => tileParts(tile, tools).map(({ id }) => id)),
        title: plain(card.title.runs),
        plan: rowsOf(card.plan),
        place: card.place?.id ?? (card.deck === "room" ? "own" : undefined),
      },
    ];
  });
  const rulesCards = rules.map(
    (front, i): Piece => ({
      id: i ? `rules-${i + 1}` : "rules",
      name: tools.words.label("rules.title"),
      kind: "rules-card",
      front,
      back: rulesBack,
      copies: 1,
    }),
  );
  return [...pieces, ...rulesCards];
}

function tooFull(card: Card, kit: CardsKit, tools: DrawingTools): Diagnostic {
  if (!card.span)
    return error(
      "wrong-size",
      kit.span,
      `cards of ${tools.card.name} are too small for a plan and its d6 strip`,
      LARGER_CARDS,
    );
  const { span } = card;
  const cutShort = (cut: Cutter): Card => ({
    ...card,
    title: cut(card.title),
    text: card.text && cut(card.text),
    results: card.results.map((result) => ({
      ...result,
      text: result.text && cut(result.text),
      event: result.event && cut(result.event),
    })),
  });
  return overflowError(
    `this card's text leaves no room for its plan${card.picture ? " and picture" : ""}, even at ${RUNNING_TEXT} pt`,
    card.written,
    (cut) => Boolean(fitCard(cutShort(cut), kit.title.runs, tools)),
    () => ({ span, hints: ["give it fewer d6 rows or a smaller size, or use larger cards"] }),
  );
}
