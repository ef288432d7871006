import { didYouMean } from "../base/advice.js";
import { type Diagnostic, error } from "../base/diagnostic.js";
import { at, oneOf } from "../base/lists.js";
import { languageOf } from "../entries/language.js";
import { encountersCalled, type LeadContext, onlyTablesIn } from "../entries/leads.js";
import { allLeads, type Lead, type Meaning } from "../entries/meaning.js";
import { literal, type RichText } from "../text/rich-text.js";
import { nearest, normalKey } from "../text/spelling.js";
import { isPhrase, type TableName, type Wording } from "../text/wording.js";
import { SHARED_KEYS } from "../theme/definition.js";
import { schemasOf } from "../theme/fields.js";
import { keyAmong, nearestKey } from "../theme/keys.js";
import type { Located } from "../theme/readers.js";
import type { PlannedEntry } from "./kit.js";
import { isOwn, nameOfTable } from "./leads.js";

/** The tables that an entry can lead to, each with the name that the hex crawl has for one of its results. */
const TARGETS = {
  encounters: "encounter",
  wandering: "",
  lairs: "",
  "quest-room": "",
  traps: "trap",
  treasure: "treasure",
  specials: "special",
  "special-rooms": "",
  features: "",
  monuments: "monument",
} satisfies Partial<Record<TableName, string>>;
const KEYS = Object.keys(TARGETS) as (keyof typeof TARGETS)[];
export const LEAD_TABLES: readonly string[] = KEYS;
/** With their synonyms. The boss is the Quest Room's monster. */
const WRITTEN = Object.fromEntries([...KEYS, "boss"].map((key) => [key, schemasOf(SHARED_KEYS)[key] ?? {}]));

const MOST_OFFERED = 10;
/** A guess is slow to make, and past so many faults nobody reads it. */
const MOST_FAULTS_GUESSED = 200;

/** A lead, and the author's words for it. */
type GivenLead = Lead & { said: string };

/** The key of each table that can be led to, by what the kit calls it. */
export function printedNames(words: Wording): Map<string, string> {
  return new Map(
    KEYS.flatMap((key) =>
      [`table.${key}`, `hex.name.${TARGETS[key]}`].filter(isPhrase).map((name) => [normalKey(words.label(name)), key]),
    ),
  );
}

const opening = (text: string, words: number): string =>
  text
    .split(" ", words)
    .join(" ")
    .replace(/[,;:.!]$/, "");

function nameMeant(value: string, { encounters, ownNames }: LeadContext): string | undefined {
  const holder = encounters.find((text) => text.toLowerCase().includes(value.toLowerCase()));
  return (
    nearest(value, ownNames?.names ?? []) ??
    nearestKey(value, WRITTEN) ??
    (holder
      ? opening(holder, 5)
      : nearest(
          value,
          encounters.map((text) => opening(text, value.split(" ").length)),
        ))
  );
}

function notFound(
  { value, span }: Located<string>,
  alike: readonly number[],
  context: LeadContext,
  mayGuess: boolean,
): Diagnostic {
  const { encounters, ownNames } = context;
  if (alike.length) {
    const length = value.split(" ").length + 4;
    const choices = alike.slice(0, 4).map((index) => `"${opening(at(encounters, index), length)}"`);
    return error(
      "ambiguous-name",
      span,
      `${alike.length} encounters start with "${value}"`,
      `write more of one, such as ${oneOf(choices)}`,
    );
  }
  const hint = didYouMean(
    value,
    mayGuess ? nameMeant(value, context) : undefined,
    `write an encounter's first words, or ${oneOf([...KEYS, ...(ownNames?.names.slice(0, MOST_OFFERED) ?? []), "none"])}`,
  );
  return error("unknown-name", span, `there is no table or encounter called "${value}"`, hint);
}

/** What each name under `then` stands for: a table, or else one of the encounters. */
export function givenLeads(
  names: readonly Located<string>[],
  context: LeadContext,
  diagnostics: Diagnostic[],
): GivenLead[] {
  return names.flatMap((name): GivenLead[] => {
    const said = name.value;
    const key =
      context.ownNames?.table(said) ??
      keyAmong(said, WRITTEN)?.replace("boss", "quest-room") ??
      languageOf([]).table(said);
    const tables = key ? [key] : onlyTablesIn(said, context);
    if (tables.length) return tables.map((table) => ({ table, said }));
    const alike = encountersCalled(said, context);
    if (alike.length === 1) return [{ table: "encounters", entry: alike[0], said }];
    diagnostics.push(notFound(name, alike, context, diagnostics.length < MOST_FAULTS_GUESSED));
    return [];
  });
}

const isSame = (one: Lead, other: Lead): boolean => one.table === other.table && one.entry === other.entry;

/** Takes from each branch, and from the whole, the guessed leads that are not among some. */
function keeping(meaning: Meaning, wanted: readonly Lead[]): Meaning {
  const { branches } = meaning;
  const leads = meaning.leads.filter((lead) => wanted.some((each) => isSame(each, lead)));
  return {
    ...meaning,
    leads,
    isOnlyLeads: Boolean(meaning.isOnlyLeads) && leads.length === meaning.leads.length,
    branches: branches && {
      ...branches,
      rows: branches.rows.map((row) => ({ ...row, meaning: keeping(row.meaning, wanted) })),
    },
  };
}

function pointerTo({ table, entry, said }: GivenLead, words: Wording): RichText {
  const own = `then.${table}`;
  if (entry !== undefined) return words.say("then.entry", { name: said });
  if (isOwn(table)) return words.say("then.table", { table: literal(nameOfTable(table)) });
  return isPhrase(own) ? words.say(own) : words.say("then.table", { table: words.say(`table.${table as TableName}`) });
}

/** A meaning with the author's leads in place of the guessed ones, and a pointer to those that its words do not give. */
export function withLeads(guessed: Meaning, given: readonly GivenLead[], words: Wording): Omit<PlannedEntry, "text"> {
  const kept = keeping(guessed, given);
  const unmatched = allLeads(kept);
  const unsaid = given.filter((lead) => {
    const index = unmatched.findIndex((each) => isSame(each, lead));
    return index < 0 || !unmatched.splice(index, 1);
  });
  const leads = [...kept.leads, ...unsaid.map(({ said, ...lead }) => lead)];
  const pointers = unsaid.map((lead) => pointerTo(lead, words));
  return {
    meaning: { ...kept, leads },
    ...(unsaid.length > 0 && { pointer: words.say("then", { leads: words.list(pointers) }) }),
  };
}
