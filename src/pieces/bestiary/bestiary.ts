import { type Diagnostic, error, warning } from "../../base/diagnostic.js";
import { once } from "../../base/lists.js";
import { formatRange } from "../../dice/die.js";
import type { Piece } from "../../drawing/piece.js";
import type { Creature, Kit } from "../../kit/kit.js";
import { withColophon } from "../../layout/headings.js";
import type { DrawingTools, Drawn, PictureUse } from "../../layout/tools.js";
import { drawnLater } from "../../layout/tools.js";
import { joinText, literal, plain, type RichText } from "../../text/rich-text.js";
import { backPictures, cardBack } from "../backs.js";
import { asCards, cardId, onTextCards } from "../text-cards.js";
import { drawMonsterCards } from "./monster-card.js";
import { drawRoster } from "./roster.js";

/** The tables of monsters, each with the part that prints it. */
const MET_IN = [
  ["encounters", "sheet"],
  ["wandering", "quest"],
  ["lairs", "quest"],
  ["quest-room", "quest"],
] as const;

/** A roster of the monsters, and a card for each. `isRefused` is whether the theme has errors already. */
export function drawPart(kit: Kit, tools: DrawingTools, isRefused = false): Drawn {
  const diagnostics: Diagnostic[] = [];
  const pieces = once(() => [...rosterPages(kit, tools, diagnostics), ...monsterCards(kit, tools, diagnostics)]);
  if (!isRefused) pieces();
  return drawnLater(pieces, { diagnostics });
}

/** "Encounters 3, 7; Lairs 2". */
function whereMet({ met }: Creature, kit: Kit, { words }: DrawingTools): RichText {
  const tables = MET_IN.flatMap(([name, part]) => {
    const ranges = met.filter(({ table }) => table === name).map(({ range }) => formatRange(range));
    const rolls = kit.tables[name].rows.length > 1 ? literal(ranges.join(", ")) : [];
    return ranges.length && kit.isPrinted(part) ? [joinText([words.say(`table.${name}`), rolls], "\u00a0")] : [];
  });
  return joinText(tables, "; ");
}

function rosterPages(kit: Kit, tools: DrawingTools, diagnostics: Diagnostic[]): Piece[] {
  const { words } = tools;
  const { creatures } = kit.bestiary;
  const part = words.say("part.bestiary");
  const rows = creatures.map((creature) => ({ creature, where: whereMet(creature, kit, tools) }));
  const bodies = drawRoster(rows, part, kit, tools) ?? [];
  const span = creatures[0]?.name.span ?? kit.span;
  if (!bodies.length)
    diagnostics.push(
      error("does-not-fit", span, "the bestiary's roster fits no page", "use larger paper, or less margin"),
    );
  if (bodies.length > 1) {
    const hint = "keep only the monsters that this dungeon has, or use larger paper";
    diagnostics.push(warning("runs-on", span, `the bestiary's roster runs on to ${bodies.length} pages`, hint));
  }
  return bodies.map((body, i) => ({
    id: i ? `bestiary-${i + 1}` : "bestiary",
    name: plain(part),
    kind: "page",
    front: withColophon(body, [], tools),
    copies: 1,
  }));
}

function monsterCards(kit: Kit, tools: DrawingTools, diagnostics: Diagnostic[]): Piece[] {
  const back = tools.hasBacks ? cardBack("monster", kit, tools) : undefined;
  return kit.bestiary.creatures.flatMap((creature, i) => {
    const faces = drawMonsterCards(creature, tools);
    const name = plain(creature.name.runs);
    if (!faces) {
      const message = `"${name}" leaves no room on a card of ${tools.card.name}`;
      diagnostics.push(
        error("does-not-fit", creature.name.span ?? kit.span, message, "shorten it, or use larger cards"),
      );
    }
    const likeness = JSON.stringify([creature.name.span, name, creature.figures]);
    return asCards(faces ?? [], {
      id: cardId("M", i),
      name,
      title: name,
      likeness,
      kind: "monster-card",
      back,
      source: creature.name.span,
    });
  });
}

export function picturesOf(kit: Kit, tools: DrawingTools): PictureUse[] {
  return [...onTextCards(kit.bestiary.creatures, tools), ...backPictures(["monster"], kit, tools)];
}
