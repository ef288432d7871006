import { type Diagnostic, hasErrors } from "../base/diagnostic.js";
import { oneOf } from "../base/lists.js";
import { PARTS, SETTINGS, type Setting } from "../base/settings.js";
import { ALL_DICE } from "../dice/allocate.js";
import { highest, parseDie } from "../dice/die.js";
import type { Prose } from "../text/rich-text.js";
import { nearest } from "../text/spelling.js";
import { readBag } from "./bag.js";
import { readDecks } from "./decks.js";
import { readPalette } from "./palette.js";
import {
  choice,
  fields,
  hasKey,
  located,
  prose,
  type Reader,
  type Reading,
  refuse,
  scalar,
  text,
  wordsOf,
  yesOrNo,
} from "./readers.js";
import { readSheet } from "./sheet.js";
import { readStandees } from "./standees.js";
import { table } from "./table.js";
import type { Theme } from "./theme.js";
import { readTiles } from "./tiles.js";
import { parseYaml } from "./yaml.js";

const MAX_CHARACTERS = 5_000_000;

const setting = <T>({ parse, expected }: Setting<T>): Reader<T> => scalar(parse, expected);

const ownedDie = scalar(
  (written) => {
    const die = parseDie(written);
    return die && ALL_DICE.includes(die.faces.length) && die.name.startsWith("d") ? highest(die) : undefined;
  },
  oneOf(ALL_DICE.map((sides) => `d${sides}`)),
);

const MARK_KEYS = { boss: yesOrNo, treasure: yesOrNo };
const plainTable = table({ keys: {} });
const monsterTable = table({ keys: MARK_KEYS, hasMarks: true });

const THEME_KEYS = {
  delvepress: scalar((version) => (version === "1" ? 1 : undefined), "1, or update Delvepress to read a later format"),
  title: prose,
  subtitle: prose,
  author: prose,
  icon: located(text),
  style: located(text),
  palette: readPalette,
  dice: wordsOf(ownedDie),
  encounters: table({ keys: MARK_KEYS, hasMarks: true, runsPast: true }),
  traps: plainTable,
  treasure: plainTable,
  specials: plainTable,
  sheet: readSheet,
  quest: prose,
  wandering: monsterTable,
  lairs: monsterTable,
  "quest-room": monsterTable,
  "special-rooms": plainTable,
  features: table({ keys: { search: prose, piece: located(text) } }),
  decks: readDecks,
  bag: readBag,
  tiles: readTiles,
  standees: readStandees,
  print: fields({
    paper: setting(SETTINGS.paper),
    margin: setting(SETTINGS.margin),
    square: setting(SETTINGS.square),
    ink: setting(SETTINGS.ink),
  }),
  parts: wordsOf(choice(PARTS)),
};

const REQUIRED = {
  title: 'add a line such as "title: The Sunken Mine"',
  encounters: 'add "encounters:", and under it a line such as "- 2d4 rats" for each, easiest first',
  traps: 'add "traps:", and under it a line such as "- A hidden pit" for each',
  treasure: 'add "treasure:", and under it a line such as "- A silver ring" for each',
  specials: 'add "specials:", and under it a line such as "- Stairs down" for each',
};

/** A theme if it has no errors. `printed` is its text either way, so that one run can report on that too. */
export interface ReadTheme {
  theme?: Theme;
  printed: Prose[];
  diagnostics: Diagnostic[];
}

export function readTheme(source: string, file: string): ReadTheme {
  const span = { file, line: 1, column: 1, length: 1 };
  const reading: Reading = { diagnostics: [], printed: [] };
  if (source.length > MAX_CHARACTERS) {
    refuse(reading, span, "this file is too large to be a theme", "a theme may be up to 5 MB");
    return reading;
  }
  const { root, diagnostics } = parseYaml(source, file);
  reading.diagnostics = diagnostics;
  if (!root) return reading;
  if (root.kind !== "mapping") {
    const hint = 'a theme has "title:" and four lists: "encounters:", "traps:", "treasure:" and "specials:"';
    refuse(reading, span, source.trim() ? "this file is not a theme" : "this file is empty", hint);
    return reading;
  }

  const values = fields(THEME_KEYS)(root, "a theme", reading) ?? {};
  // A misspelt key has its own error, which need not be told twice.
  const meant = root.pairs.map(({ key }) => nearest(key.text, Object.keys(THEME_KEYS)));
  for (const [key, hint] of Object.entries(REQUIRED)) {
    if (!hasKey(root, key) && !meant.includes(key)) refuse(reading, span, `the theme has no ${key}`, hint);
  }
  const { title, encounters, traps, treasure, specials } = values;
  if (hasErrors(diagnostics) || !(title && encounters && traps && treasure && specials)) return reading;
  const theme = { ...values, title, encounters, traps, treasure, specials, span };
  return { ...reading, theme };
}
