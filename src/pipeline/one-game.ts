import type { Game } from "../games/game.js";
import { GAMES, type WholeKit } from "../games/index.js";
import { narrowTileSet } from "../kit/tiles-used.js";
import { EXTRA_PARTS } from "../pieces/parts.js";
import type { PartName } from "../text/wording.js";
import type { Theme } from "../theme/theme.js";
import type { Part } from "./parts.js";

/** Whether a theme's kit has a part. */
export const hasPart = ({ parts, fights }: Pick<Theme, "parts" | "fights">, part: PartName): boolean =>
  (part !== "fights" || fights !== "own") && (parts?.includes(part) ?? true);

/** The files of a kit for one game. Those that it can do without are left out if the theme leaves them out. */
export function partsFor({ parts, needs, likes }: Game, theme: Pick<Theme, "parts" | "fights"> = {}): Part[] {
  const liked = [...likes, ...EXTRA_PARTS].filter((part) => hasPart(theme, part));
  return [...parts.map(({ name }) => name as Part), ...needs, ...liked, "kit"];
}

/** The games that have any file of their own among some parts. */
export const gamesAmong = (parts: readonly PartName[] | undefined): Game[] =>
  GAMES.filter((game) => game.parts.some(({ name }) => parts?.includes(name) ?? true));

/** The game that some parts are all of, if they show nothing of any other. */
export const gameStandingAlone = (only: readonly Part[] = []): Game | undefined =>
  GAMES.find(
    ({ parts }) =>
      only.length && only.every((part) => parts.some(({ name, standsAlone }) => standsAlone && name === part)),
  );

/** A theme to plan one game from. Its cards still choose the tiles, so that a tile's number means the same as in the whole kit. */
export function themeFor(game: Game, theme: Theme): Theme {
  const hasCards = game.needs.includes("tiles") && (theme.parts?.includes("cards") ?? true);
  return {
    ...theme,
    isForOneGame: true,
    parts: [...partsFor(game, theme), ...(hasCards ? ["cards" as const] : [])],
  };
}

/** A kit with nothing that one game does not use. */
export function kitFor(game: Game, kit: WholeKit, theme: Theme): WholeKit {
  const parts: readonly PartName[] = partsFor(game, theme);
  const used = game.tilesUsed?.(kit);
  return {
    ...kit,
    isPrinted: (part) => parts.includes(part),
    tiles: used ? narrowTileSet(kit, used, theme.tiles) : kit.tiles,
  };
}
