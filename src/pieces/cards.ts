import { ACCENT } from "../art/ink.js";
import { planArtist } from "../art/plan.js";
import { type Diagnostic, error } from "../base/diagnostic.js";
import { groupBy } from "../base/lists.js";
import { centred, type Frame, NOTHING, place, shape, stack } from "../drawing/frame.js";
import type { Size } from "../drawing/geometry.js";
import { paragraph } from "../drawing/paragraph.js";
import { rectangle } from "../drawing/path.js";
import type { Piece } from "../drawing/piece.js";
import type { Card, Kit } from "../kit/kit.js";
import { boldDice, joinText, type RichText } from "../text/rich-text.js";
import { CARD, cardHeader, FACE, INSET } from "./card-parts.js";
import { cardPlan, fitPlan } from "./card-plan.js";
import { d6Strip, outcomeText } from "./d6-strip.js";
import { spread } from "./headings.js";
import { type Cutter, overflowError } from "./overflow.js";
import { drawRulesCard } from "./rules-card.js";
import { type Drawn, RUNNING_TEXT, SMALL_PRINT, type Studio } from "./studio.js";
import { tileName, tileParts } from "./tiles.js";

const ICONS: Partial<Record<Card["kind"], string>> = { special: "polar-star", lair: "death-skull", quest: "crown" };

/** Ways to set a card, roomiest first, each with the smallest plan squares that it will put up with. */
const DENSITIES = [
  { size: 8.5, leading: 1.15, padding: 1, title: 12.5, isBrief: false, square: 4 },
  { size: RUNNING_TEXT, leading: 1.12, padding: 0.8, title: 12, isBrief: false, square: 3.6 },
  { size: RUNNING_TEXT, leading: 1.08, padding: 0.6, title: 10.5, isBrief: true, square: 2 },
];
type Density = (typeof DENSITIES)[number];

/** A card's text, above and below the space that is left for its plan. */
interface Layout {
  header: Frame;
  space: Size;
  below: Frame;
}

export function drawCards(kit: Kit, studio: Studio): Drawn {
  const artist = planArtist(studio.style, studio.furnish, kit.seed);
  const pieces: Piece[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const card of [...kit.passages, ...kit.rooms]) {
    const layout = fitCard(card, kit, studio);
    if (!layout) {
      diagnostics.push(tooFull(card, kit, studio));
      continue;
    }
    const face = stack([layout.header, cardPlan(card.plan, layout.space, artist, studio), layout.below]);
    pieces.push({
      id: card.id,
      kind: `${card.deck}-card`,
      front: { ...CARD, items: [place(face, ...INSET)] },
      copies: card.copies,
      tiles: card.tiles.flatMap((tile) => tileParts(tile, studio).map(({ id }) => id)),
    });
  }
  const rules = drawRulesCard(kit, studio);
  if (rules) pieces.push(rules);
  else
    diagnostics.push(
      error(
        kit.span,
        "the rules do not fit on the rules card",
        'shorten the "rules" phrases under "wording", or use a narrower font',
      ),
    );
  return { pieces, diagnostics };
}

function fitCard(card: Card, kit: Kit, studio: Studio): Layout | undefined {
  for (const density of DENSITIES) {
    const layout = layOut(card, kit, density, studio);
    if (fitPlan(card.plan, layout.space).square >= density.square) return layout;
  }
  return undefined;
}

function layOut(card: Card, kit: Kit, { size, leading, padding, title, isBrief }: Density, studio: Studio): Layout {
  const { words, text: family } = studio;
  const { width } = FACE;
  const header = stack([
    cardHeader(ICONS[card.kind] ?? studio.style.icons[card.deck], card.title.runs, card.id, title, studio),
    0.5,
  ]);
  const italic = boldDice(card.text?.runs ?? []).map((run) => ({ ...run, italic: true }));
  const flavour = paragraph(italic, { family, size: RUNNING_TEXT, leading: 1.08, align: "centre" }, width);
  const { kind } = card;
  const order = kind === "special" || kind === "lair" || kind === "quest" ? words.say(`card.${kind}.rule`) : [];
  const bands = card.outcomes.map((outcome) => ({ outcome, text: outcomeText(outcome, card.deck, isBrief, words) }));
  const strip = d6Strip(bands, { family, size, leading }, width, padding);
  const below = stack(
    [flavour, mustDo(order, size, padding, studio), strip, footer(card, kit, isBrief, studio)],
    padding * 0.9,
  );
  return { header, below, space: { width, height: FACE.height - header.height - below.height } };
}

/** What must be done on entering, boxed so that nobody overlooks it. */
function mustDo(text: RichText, size: number, padding: number, { text: family }: Studio): Frame {
  if (!text.length) return NOTHING;
  const { width } = FACE;
  const words = paragraph(text, { family, size, align: "centre" }, width - 2);
  const height = words.height + padding + 0.2;
  const box = shape(rectangle(0.2, 0.2, width - 0.4, height - 0.4, 1), { stroke: ACCENT, weight: 0.45 });
  return { width, height, items: [box, centred(words, width / 2, height / 2)] };
}

/** The tiles that build the plan, and the theme's title where there is room for it. */
function footer(card: Card, kit: Kit, isBrief: boolean, studio: Studio): Frame {
  const type = { family: studio.text, size: SMALL_PRINT, leading: 1.1 };
  const named = [...groupBy(card.tiles, (tile) => tileName(tile, studio.words))].map(([name, tiles]) => [
    { text: tiles.map(({ id }) => id).join(", "), bold: true },
    { text: ` ${name}`.replaceAll(" ", "\u00A0") },
  ]);
  const list = joinText(named, " · ");
  const title = paragraph(
    kit.title.runs.map((run) => ({ ...run, italic: true })),
    type,
  );
  const oneLine = paragraph(list, type);
  if (oneLine.width + title.width + 3 <= FACE.width) return spread(oneLine, title, FACE.width);
  const hasRoom = !isBrief && title.width <= FACE.width;
  return stack([paragraph(list, type, FACE.width), hasRoom ? spread(NOTHING, title, FACE.width) : NOTHING]);
}

function tooFull(card: Card, kit: Kit, studio: Studio): Diagnostic {
  const cutShort = (cut: Cutter): Card => ({
    ...card,
    title: cut(card.title),
    text: card.text && cut(card.text),
    outcomes: card.outcomes.map((outcome) => ({ ...outcome, text: outcome.text && cut(outcome.text) })),
  });
  return overflowError(
    card.span
      ? `this card's text leaves no room for its plan, even at ${RUNNING_TEXT} pt`
      : "this line of flavour is too long for a card",
    [card.title, card.text, ...card.outcomes.map(({ text }) => text)].filter((text) => text !== undefined),
    (cut) => Boolean(fitCard(cutShort(cut), kit, studio)),
    () => ({ span: card.span ?? kit.span, hints: ["give it fewer d6 rows, or a smaller size"] }),
  );
}
