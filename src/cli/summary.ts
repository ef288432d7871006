import { groupBy, sum } from "../base/lists.js";
import type { Part } from "../base/settings.js";
import type { BuiltKit, BuiltPart } from "../compile.js";
import { counted } from "./terminal.js";

const READ: Partial<Record<Part, string>> = {
  sheet: "the table sheet: a whole game with dice and a pencil",
  quest: "the charts and rules for the cards",
  "tile-drop": "the rules for playing with tiles and a d4",
  "map-paper": "squared paper, to record a layout",
};

function contents({ part, pieces }: BuiltPart): string {
  const kinds = [...groupBy(pieces, ({ id, kind }) => (id.startsWith("spare-") ? "spare" : kind.replace("-", " ")))];
  return (
    READ[part] ??
    kinds
      .map(([kind, rows]) =>
        kind === "furniture" ? `${counted(rows.length, "piece")} of furniture` : counted(rows.length, kind),
      )
      .join(", ")
  );
}

/** What to print, and on what. */
export function summary({ title, settings, parts }: BuiltKit, folder: string): string {
  const width = Math.max(...parts.map(({ file }) => file.length));
  const rows = parts.map(
    (part) => `  ${part.file.padEnd(width)}  ${counted(part.pages, "page").padEnd(9)} ${contents(part)}`,
  );
  const sheets = `${counted(sum(parts.map(({ pages }) => pages)), "sheet")} of ${settings.paper.name}`;
  const advice = parts.some(({ part }) => !READ[part]) ? " What is cut out lasts longer on card." : "";
  return [
    `${title} is in ${folder}`,
    "",
    ...rows,
    "",
    `Print ${sheets}, one-sided, at actual size (100%).${advice}`,
  ].join("\n");
}
