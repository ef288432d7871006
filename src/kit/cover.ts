import type { TileShape } from "../dungeon/floor.js";
import { plain } from "../text/rich-text.js";
import { normalKey } from "../text/spelling.js";
import type { Theme } from "../theme/theme.js";
import type { Cover, Kit } from "./kit.js";
import { BARE_ROOM } from "./no-pieces.js";
import type { Planning } from "./planning.js";

/** The first monster of the last boss, as its standee or its card shows it. */
function bossOf(
  { tables, standees, bestiary }: Pick<Kit, "tables" | "standees" | "bestiary">,
  { meanings }: Planning,
): Cover["boss"] {
  const row = tables.encounters.rows.findLast(({ boss }) => boss) ?? tables["quest-room"].rows.at(-1);
  const [monster] = row?.meaning.monsters ?? [];
  const name = monster?.name ?? plain(row?.text.runs ?? []);
  const figure =
    standees.find((each) => !each.isHero && normalKey(plain(each.name.runs)) === normalKey(name)) ??
    (row && bestiary.namedIn({ text: row.text.runs, meaning: row.meaning })[0]);
  return { name, icon: figure?.icon?.value ?? monster?.icon ?? meanings.iconFor(name), picture: figure?.picture };
}

/** What the cover shows. A kit with no tiles still has places. */
export function planCover(
  { cover, intro = [], copyright }: Theme,
  kit: Pick<Kit, "tables" | "standees" | "bestiary" | "tiles">,
  planning: Planning,
): Cover {
  const { floors, questRoom } = kit.tiles;
  const others = floors.filter((tile) => tile.kind === "room" && tile.layout && tile !== questRoom);
  const isComplete = questRoom?.layout && others.length > 1;
  const [last, ...dealt] = (isComplete ? [] : planning.places.deal(["quest", "lair", "special"], [])).map(
    (place): TileShape => (place ? { ...place.shape, kind: "room" } : BARE_ROOM),
  );
  return {
    picture: cover?.picture,
    hasLettering: cover?.lettering ?? true,
    intro,
    copyright,
    boss: cover?.icon ? { name: "", icon: cover.icon.value } : bossOf(kit, planning),
    questRoom: questRoom?.layout ? questRoom : (last ?? BARE_ROOM),
    neighbours: [...others, ...dealt].slice(0, 2),
  };
}
