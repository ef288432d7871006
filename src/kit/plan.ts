import type { Diagnostic } from "../base/diagnostic.js";
import { ALL_DICE } from "../dice/allocate.js";
import type { Wording } from "../text/wording.js";
import type { Theme } from "../theme/theme.js";
import { planBag } from "./bag.js";
import { planDecks } from "./decks.js";
import type { Kit, Tables } from "./kit.js";
import { planCharts, usualQuest } from "./quest.js";
import { planSheet } from "./sheet.js";
import { type Planning, planEncounters, planTable } from "./tables.js";
import { STANDARD_DOORS, tileBox } from "./tiles.js";

/** Decides all that the author left open. */
export function planKit(theme: Theme, words: Wording, seed: string): { kit: Kit; diagnostics: Diagnostic[] } {
  const { span, title, subtitle, author, icon, dice = ALL_DICE } = theme;
  const planning: Planning = { dice, diagnostics: [] };

  const { rolls, ...shapeTables } = planSheet(theme, words, planning);
  const lists = {
    specials: planTable(theme.specials, "specials", planning),
    traps: planTable(theme.traps, "traps", planning),
    treasure: planTable(theme.treasure, "treasure", planning),
    encounters: planEncounters(theme.encounters, planning),
  };
  const tables: Tables = { ...shapeTables, ...lists, ...planCharts(theme, lists, words, planning) };
  const box = tileBox();
  const kit: Kit = {
    span,
    seed,
    title,
    subtitle,
    author,
    icon,
    dice,
    tables,
    sheet: rolls,
    quest: theme.quest ?? usualQuest(tables, words),
    ...planDecks(theme.decks, { tables, box, words, seed }),
    bag: planBag(theme, words, planning.diagnostics),
    tiles: box.tiles,
    doors: STANDARD_DOORS,
  };
  return { kit, diagnostics: planning.diagnostics };
}
