import { tallyHeadline } from "../../odds/encounters.js";
import { method } from "../../odds/findings.js";
import { roomsAgainst } from "../../odds/length.js";
import { tidy } from "../../play/tidy.js";
import { key } from "../../theme/fields.js";
import { defineGame } from "../game.js";
import { readSheet } from "./keys.js";
import { planSheetToLength, roomsOnSheet, sheetSetBy } from "./length.js";
import { mapSheet } from "./map.js";
import { type SheetOdds, sheetFindings, sheetOdds } from "./odds.js";
import { playSheet } from "./play.js";
import { sheetLeadsTo, unreachableOnSheet } from "./unreachable.js";

/** The most steps that one page of map can show. */
const MOST_STEPS = 48;
/** A length may ask for more. This is well above the usual two, so that few games are cut short. */
const STEPS_TO_A_ROOM = 3;
/** How far a passage may be dug to make a loop. */
const DIGGING = 4;

export const sheet = defineGame({
  name: "sheet",
  keys: { sheet: key(readSheet, "The table sheet", "The dice and odds of the sheet's own tables") },
  plan: planSheetToLength,
  warnings: unreachableOnSheet,
  parts: [
    {
      name: "sheet",
      holds: "pages",
      standsAlone: true,
      summary: "the table sheet: a whole game with dice and a pencil",
      load: () => import("./pages/sheet.js"),
    },
  ],
  needs: [],
  likes: ["fights", "map-paper"],
  headline: tallyHeadline,
  odds: (kit, party) => ({ sheet: sheetOdds(kit, party) }),
  findings: (odds: { sheet: SheetOdds }) => ({
    title: "Table sheet",
    method: method(odds.sheet.games),
    findings: sheetFindings(odds.sheet),
  }),
  length: {
    called: "the table sheet",
    rooms: (kit) => (sheetLeadsTo(kit).encounters ? roomsAgainst(kit.length, roomsOnSheet(kit)) : undefined),
    setBy: sheetSetBy,
    keepsTally: true,
    timed: (odds) => odds.sheet,
  },
  map: {
    grid: "squares",
    tries: 12,
    play: (kit, random) =>
      tidy(
        mapSheet(
          playSheet(kit, random, Math.max(MOST_STEPS, STEPS_TO_A_ROOM * (kit.length ?? 0))),
          kit.mapPlaces(),
          random,
        ),
        DIGGING,
        random,
      ),
    scale: (_, words) => words.scale(),
  },
});
