import defaults from "../../../templates/hexcrawl.json" with { type: "json" };
import { parseLength } from "../../base/lengths.js";
import { type Chance, type Die, parseDie } from "../../dice/die.js";
import { type Prose, plain } from "../../text/rich-text.js";
import { chanceOnD6 } from "../../theme/chance.js";
import { AS_EXITS, fields, key } from "../../theme/fields.js";
import {
  type Located,
  located,
  prose,
  type Reader,
  refined,
  refuse,
  scalar,
  wholeNumber,
} from "../../theme/readers.js";
import { table } from "../../theme/table.js";
import type { WrittenTable } from "../../theme/theme.js";

export interface WrittenHexcrawl {
  contents?: WrittenTable;
  monuments?: WrittenTable;
  exits?: Located<Die>;
  "first-exits"?: number;
  "secret-door"?: Chance;
  track?: number;
  /** Across a hex in the world, and how long it takes. */
  scale?: Prose;
  turn?: Prose;
  /** Across a hex on paper. */
  "hex-size"?: number;
}

const HEX_SIZE = { least: 10, most: 50 };

const hexSize = scalar(
  (text) => [parseLength(text)].find((mm = 0) => mm >= HEX_SIZE.least && mm <= HEX_SIZE.most),
  `its width on paper, from ${HEX_SIZE.least} to ${HEX_SIZE.most} mm, such as 15mm or 1in; its width in the world goes under "scale"`,
  { control: "length", examples: ["15mm", "1in"], minimum: HEX_SIZE.least, maximum: HEX_SIZE.most },
);

const exitDie = scalar(
  (text) => parseDie(text.replace(/\s*[-−–]\s*1$/, "")),
  "a die, such as d4 or d6; 1 is always taken off the roll",
  { control: "die", examples: ["d4", "d6"] },
);

/** A bare number would print with no unit. */
const measure = (example: string): typeof prose =>
  refined(prose, (written, { span }, reading, name) =>
    /^[\d.,]+$/.test(plain(written.runs))
      ? refuse(
          reading,
          "bad-value",
          span,
          `"${name}" needs its unit`,
          `write it as it should print, such as "${example}"`,
        )
      : written,
  );

const places = table({ keys: {} });

export const readHexcrawl: Reader<WrittenHexcrawl> = fields({
  contents: key(
    places,
    "Contents",
    `What a hex holds: ${Object.keys(defaults.contents).join(", ")}, or text of your own`,
    {
      ifAbsent: `those, with weights of ${Object.values(defaults.contents).join(", ")} on d${defaults.sides}`,
      synonyms: ["table"],
    },
  ),
  monuments: key(places, "Monuments", "Landmarks that tell of what lies elsewhere", {
    ifAbsent: "six landmarks that suit the style",
    synonyms: ["landmarks"],
  }),
  exits: key(located(exitDie), "Exits", "The die that, less 1, gives a hex's exits", {
    default: `d${defaults.exits}`,
    ...AS_EXITS,
  }),
  "first-exits": key(wholeNumber(1, 6), "First exits", "The first hex's exits", { default: defaults["first-exits"] }),
  "secret-door": key(chanceOnD6, "Secret door", "The chance of one in a hex with no exits", {
    default: `${defaults["secret-door"].faces} in ${defaults["secret-door"].sides}`,
  }),
  track: key(wholeNumber(2, 12), "Track", "The turns to each encounter that time brings", { default: defaults.track }),
  scale: key(measure("a quarter of a mile"), "Scale", "A hex's width in the world", { ifAbsent: "144 ft" }),
  turn: key(measure("10 minutes"), "Turn", "The time that a hex takes", { ifAbsent: "3 to 10 minutes" }),
  "hex-size": key(hexSize, "Hex size", "Across a hex on paper", {
    default: `${defaults["hex-size"]}mm`,
    synonyms: ["size"],
  }),
});
