import type { Kit } from "../kit/kit.js";
import type { DrawingTools, Drawn, PictureUse } from "../layout/tools.js";
import type { PartContents } from "../print/room.js";
import type { PartName } from "../text/wording.js";

/** One file of a kit. */
export interface PrintedPart<K = Kit> {
  name: PartName;
  holds: PartContents;
  /** What the command says of it. Without this, it counts the pieces. */
  summary?: string;
  /** It has nothing to report, so it is drawn only to be printed. */
  alwaysFits?: true;
  /** It shows only the lists, its own game and that game's tiles, so the command plans no more to write it. */
  standsAlone?: true;
  cardCount?(kit: K): number;
  /** Its drawing is loaded only when it is wanted. `isRefused` is whether errors have been found already. */
  load(): Promise<{
    drawPart(kit: K, tools: DrawingTools, isRefused?: boolean): Drawn;
    /** The author's pictures that it shows, which are loaded before it is drawn. */
    picturesOf?(kit: K, tools: DrawingTools): PictureUse[];
  }>;
}

/** The files that several games use. */
export const SHARED_PARTS = [
  { name: "tiles", holds: "tiles", alwaysFits: true, load: () => import("./tiles.js") },
  { name: "standees", holds: "standees", load: () => import("./standees.js") },
  {
    name: "fights",
    holds: "pages",
    summary: "quick fights: heroes and rules, for players with no game of their own",
    alwaysFits: true,
    load: () => import("../fights/page.js"),
  },
  {
    name: "map-paper",
    holds: "pages",
    summary: "squared paper, to draw the map on",
    alwaysFits: true,
    load: () => import("./map-paper.js"),
  },
  { name: "bestiary", holds: "cards", load: () => import("./bestiary/bestiary.js") },
  { name: "loot-cards", holds: "cards", load: () => import("./loot-cards.js") },
  {
    name: "box",
    holds: "boxes",
    summary: "boxes to fold for the cards and counters, and a label for the tiles",
    alwaysFits: true,
    load: () => import("./box/box.js"),
  },
] as const satisfies PrintedPart[];

/** The files that go with any game, and that not every kit has. */
export const EXTRA_PARTS = ["bestiary", "loot-cards", "box"] as const;

export type SharedPart = (typeof SHARED_PARTS)[number]["name"];
