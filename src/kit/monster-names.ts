import known from "../../templates/standees.json" with { type: "json" };

/** One kind of monster that an encounter speaks of. */
export interface Monster {
  name: string;
  /** The most that the encounter can bring. */
  count: number;
  icon?: string | undefined;
}

const CREATURES = new Map(Object.entries(known.creatures));
const CALLINGS = new Map(Object.entries(known.callings));
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const LONGEST_NAME = 24;

const COUNT = `(?:(\\d*)[dwkк](\\d+)(?:\\s*([+−–-])\\s*(\\d+))?|(?:\\d+\\s*[-–]\\s*)?(\\d+)|(${NUMBERS.join("|")})|an?|the|some)`;
const LEAD = new RegExp(`^${COUNT}\\s+`, "iu");
const COMPANY = new RegExp(`\\b(?:and|with|by)\\s+(?=${COUNT}\\s)(?<!by\\s+(?=an?\\s))`, "giu");
const ENDS_A_NAME = /^(a|an|and|are|as|at|by|for|from|has|have|in|is|on|that|the|to|which|who|with|\p{L}{3,}ing)$/u;

/** The known word that this is, in the singular. */
function singular(word: string): string | undefined {
  const lower = word.toLowerCase();
  const forms = [
    lower,
    ...[
      [/s$/, ""],
      [/es$/, ""],
      [/ies$/, "y"],
      [/ves$/, "f"],
      [/men$/, "man"],
      [/^mice$/, "mouse"],
    ].map(([ending, stem]) => lower.replace(ending as RegExp, stem as string)),
  ];
  return forms.find((form) => CREATURES.has(form) || CALLINGS.has(form));
}

/** A creature says more than a calling, and the last creature most: "giant rats" are rats, and so is a "rat king". */
export function iconFor(name: string): string | undefined {
  const words = (name.match(/\p{L}+(?!['’]s|\p{L})/gu) ?? []).map((word) => singular(word) ?? "").reverse();
  return [CREATURES, CALLINGS].flatMap((icons) => words.flatMap((word) => icons.get(word) ?? [])).at(0);
}

function countOf([, dice, sides, sign, bonus, number, word]: RegExpExecArray): number {
  if (sides) return Number(dice || 1) * Number(sides) + Number(bonus ?? 0) * (sign === "+" ? 1 : -1);
  return Number(number ?? NUMBERS.indexOf(word?.toLowerCase() ?? "one") + 1);
}

/** The monster that some text starts with. Its name ends at a known creature or, failing that, where a verb seems to come. */
function leadingMonster(text: string): Monster & { isKnown: boolean } {
  const lead = LEAD.exec(text);
  const count = Math.max(1, lead ? countOf(lead) : 1);
  const all = (text.slice(lead?.[0].length ?? 0).split(/[,;:.(!?–—]/)[0] ?? "").trim().split(" ").slice(0, 5);
  const stop = all.findIndex(
    (word, i) => i > 0 && ENDS_A_NAME.test(word) && !(word === "the" && /^\p{Lu}/u.test(all[i + 1] ?? "")),
  );
  const words = stop < 0 ? all : all.slice(0, stop);

  let head = words.findIndex((word) => singular(word));
  while (head >= 0 && singular(words[head + 1] ?? "") && (count > 1 || !/s$/.test(words[head + 1] ?? ""))) head++;
  // A title goes with the name after it, as in "Captain Vey".
  while (head >= 0 && /^\p{Lu}/u.test(words[head + 1] ?? "")) head++;
  const verb = words.findIndex((word, i) => (count > 1 || i > 0) && /^\p{Ll}.*[^s'’]s$/u.test(word));
  const named = words.slice(0, head >= 0 ? head + 1 : verb < 0 ? 4 : verb + Number(count > 1));
  const last = named.at(-1) ?? "";
  if (head >= 0 && count > 1) named[head] = last.charAt(0) + (singular(last) ?? last).slice(1);
  while (named.length > 1 && named.join(" ").length > LONGEST_NAME) named.splice(head >= 0 ? 0 : -1, 1);

  const name = named
    .join(" ")
    .replace(/^(of|his|her|its|their) /, "")
    .replace(/ of( .*)?$/, head < 0 ? "" : "$&")
    .slice(0, LONGEST_NAME)
    .replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return { name, count, icon: iconFor(name), isKnown: head >= 0 };
}

/** The monsters in an encounter's text: the one it starts with, and any known ones that keep it company. It reads English best. */
export function monstersIn(text: string): Monster[] {
  const company = [...text.matchAll(COMPANY)].map(({ 0: joint, index }) =>
    leadingMonster(text.slice(index + joint.length)),
  );
  return [leadingMonster(text), ...company.filter(({ isKnown }) => isKnown)]
    .filter(({ name }) => /\p{L}/u.test(name))
    .map(({ name, count, icon }) => ({ name, count, icon }));
}
