import type { Diagnostic } from "../base/diagnostic.js";
import { least, once, sum } from "../base/lists.js";
import type { PrintSettings } from "../base/settings.js";
import { ALL_DICE } from "../dice/allocate.js";
import { planFights } from "../fights/plan.js";
import { type Game, usesTiles } from "../games/game.js";
import { findsOnSheet, GAMES, type WholeKit } from "../games/index.js";
import { planBestiary } from "../kit/bestiary.js";
import { planCover } from "../kit/cover.js";
import type { Kit, Table, Tables } from "../kit/kit.js";
import { leadsOf } from "../kit/leads.js";
import { planLists } from "../kit/lists.js";
import { endlessLoops } from "../kit/loops.js";
import { meaningsIn } from "../kit/meanings.js";
import { NO_PIECES } from "../kit/no-pieces.js";
import { takenNames } from "../kit/own-tables.js";
import { placeBook } from "../kit/places/place-book.js";
import { initialsOf, withFittingStyle } from "../kit/places/ranking.js";
import type { Planning } from "../kit/planning.js";
import { defaultQuest } from "../kit/quest.js";
import { warnIfReplaced } from "../kit/rules.js";
import type { SharedSet } from "../kit/shared-set.js";
import { planStandees } from "../kit/standees.js";
import { type Furnishing, styleCalled } from "../kit/styles.js";
import { planTileSet } from "../kit/tile-set.js";
import { tileBox } from "../kit/tiles.js";
import { missOf, pacedEncounters } from "../odds/length.js";
import { readingArea } from "../print/areas.js";
import { type PartName, type Wording, wording } from "../text/wording.js";
import type { Theme } from "../theme/theme.js";
import { type MissedLength, missing, warnOfLength } from "./length.js";
import { gamesAmong, hasPart, kitFor, themeFor } from "./one-game.js";
import { type CheckedOptions, seedFor, settingsFor } from "./options.js";

/** A kit, and what it was planned with. */
export interface Planned {
  kit: WholeKit;
  words: Wording;
  style: Furnishing;
  /** The games that the theme prints. */
  printed: typeof GAMES;
  diagnostics: Diagnostic[];
}

/** As on the usual table sheet. */
const ROOMS_TO_AN_ENCOUNTER = 2;

/** The kit that some options call for: the whole, or one game's. */
export function planFor(theme: Theme, choices: CheckedOptions, shared?: SharedSet): Planned {
  const { settings, seed, play } = choices;
  // A length is met by all the games together, and levels share their pieces.
  const alone = play || theme.length || theme.level ? undefined : choices.alone;
  if (alone) {
    const few = planGames(withFittingStyle(theme), seedFor(theme, seed), settingsFor(theme, settings), { alone });
    if (!leadsElsewhere(few.kit.tables)) return few;
  }
  const whole = planKit(
    play ? themeFor(play, theme) : theme,
    seedFor(theme, seed),
    settingsFor(theme, settings),
    shared,
  );
  return play ? { ...whole, kit: kitFor(play, whole.kit, theme) } : whole;
}

/** Whether an entry leads to a table of a game that has not been planned. */
const leadsElsewhere = (tables: Tables): boolean =>
  Object.values(tables).some(({ rows }: Table) => rows.flatMap(leadsOf).some(({ table }) => !(table in tables)));

/** Decides all that the author left open. It needs no fonts. */
export function planKit(written: Theme, seed: string, settings: PrintSettings, shared?: SharedSet): Planned {
  const theme = withFittingStyle(written);
  const { length } = theme;
  if (!length) return planGames(theme, seed, settings, { shared });

  const pacedTo = (encounters: number): ReturnType<typeof planGames> & { missed: MissedLength[] } => {
    const planned = planGames(theme, seed, settings, { shared, wanted: encounters });
    return { ...planned, missed: missing(length.value, planned.printed, planned.kit) };
  };
  const first = pacedTo(length.value / ROOMS_TO_AN_ENCOUNTER);
  // A game whose own odds cannot make up the difference may yet be served by more encounters, or fewer.
  const others = first.missed.flatMap(({ game, rooms }) =>
    game.length.keepsTally && first.encounters ? pacedTo((first.encounters * length.value) / rooms) : [],
  );
  // The fewest games that miss, and then the nearest misses.
  const best = least([first, ...others], ({ missed }) =>
    sum(missed.map(({ rooms }) => 100 + missOf(rooms, length.value))),
  );
  best.diagnostics.push(...best.missed.map((each) => warnOfLength(each, length, theme)));
  return best;
}

interface Scope {
  shared?: SharedSet | undefined;
  /** How many encounters should bring the boss. */
  wanted?: number;
  /** The one game to plan, with its tiles and no other pieces. */
  alone?: Game;
}

/** If the encounters' die is chosen to bring the boss when it is wanted, this gives how many encounters then do. */
function planGames(
  theme: Theme,
  seed: string,
  settings: PrintSettings,
  { shared, wanted, alone }: Scope,
): Planned & { encounters: number | undefined } {
  const { span, title, subtitle, author, icon, dice = ALL_DICE } = theme;
  const diagnostics: Diagnostic[] = [];
  const [words, style] = [wording(theme), styleCalled(theme.style, diagnostics)];
  const isPrinted = (part: PartName): boolean => hasPart(theme, part);
  const page = readingArea(settings);
  const places = once(() => placeBook(theme, style, seed, words, diagnostics));
  // A check must hear of its faults, even if no game deals a place.
  if (!alone) places();
  const planning: Planning = {
    dice,
    words,
    seed,
    style,
    page,
    box: shared?.box ?? tileBox(theme.tiles),
    shared,
    get places() {
      return places();
    },
    meanings: meaningsIn(theme, words, style, diagnostics),
    isPrinted,
    diagnostics,
  };

  const usual = planLists(theme, planning);
  // An author who names the die has set the pace.
  const paced = wanted && !theme.encounters.die ? pacedEncounters(usual.encounters, wanted, dice) : undefined;
  if (paced?.table.tallyStep) warnIfReplaced("encounters.die", "encounters.die.stepped", "step", planning);
  const lists = paced ? { ...usual, encounters: paced.table } : usual;
  const plans = (alone ? [alone] : GAMES).map((game) => game.plan(theme, planning, lists));
  const printed = gamesAmong(theme.parts);
  const tables = Object.assign({}, lists, ...plans.map((plan) => ("tables" in plan ? plan.tables : {})));
  const contents: Kit = {
    ...NO_PIECES,
    span,
    seed,
    title,
    initials: initialsOf(theme.level?.campaign.title ?? title),
    subtitle,
    author,
    icon,
    level: theme.level,
    dice,
    isPrinted,
    length: theme.length?.value,
    tables,
    entryOf: (text, table) => planning.meanings.of({ text }, table),
    quest: theme.quest ?? defaultQuest(lists, words),
    ...((!alone || usesTiles(alone)) && { tiles: planTileSet(theme, lists, printed.some(usesTiles), planning) }),
    mapPlaces: () => places().forMaps(),
    square: settings.square,
    ...(!alone && planBestiary(theme, tables, planStandees(theme, tables, planning), planning)),
    figureTokens: theme.standees?.tokens ?? "no",
  };
  const common: Kit = alone ? contents : { ...contents, cover: planCover(theme, contents, planning) };
  const fights = planFights(alone ? {} : theme, common, (random) => findsOnSheet(kit, random), planning);
  const kit: WholeKit = Object.assign({}, ...plans, common, fights);
  diagnostics.push(...takenNames(theme, kit.tables, words), ...endlessLoops(kit.tables));
  diagnostics.push(...printed.flatMap((game) => ((alone ?? game) === game && game.warnings?.(theme, kit)) || []));
  return { kit, words, style, printed, diagnostics, encounters: paced?.count };
}
