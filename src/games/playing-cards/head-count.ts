import type { Amount, HeadCount } from "../../entries/meaning.js";
import { withPointer } from "../../kit/leads.js";
import { plain, type RichText, withoutFirst } from "../../text/rich-text.js";
import type { Wording } from "../../text/wording.js";
import { HEAD_COUNT, type PlayingCard } from "./plan.js";

const MORE = { one: "deck.more", elsewhere: "deck.more.many", unique: "deck.more.unique" } as const;

/** An encounter with its number: its own if it has one, and otherwise 1d6, with `extra` more in either case. */
function withHeadCount(entry: RichText, said: HeadCount, extra: number, words: Wording): RichText {
  // "Rust beetles swarm" takes a number as it stands, and "Sea hag" needs a sign.
  if (said === "plural" || said === "singular")
    return words.say(said === "plural" ? "deck.count" : "deck.count.times", {
      count: words.die(HEAD_COUNT) + (extra ? `+${extra}` : ""),
      entry,
    });
  if (!extra || said === "no monsters") return entry;
  // "1 troll" would need a plural.
  if (typeof said === "string" || (!said.dice && said.numbers.join() === "1")) {
    const more = MORE[typeof said === "string" ? said : said.isUnique ? "unique" : "one"];
    // A theme that words only the first of these phrases has it for all three.
    const phrase = words.isReworded("deck.more") && !words.isReworded(more) ? "deck.more" : more;
    return words.say(phrase, { entry, count: extra });
  }

  const numbers = said.numbers.map((number) => number + extra);
  const [bonus = 0] = numbers;
  const count = said.dice ? said.dice + (bonus ? `${bonus > 0 ? "+" : "−"}${Math.abs(bonus)}` : "") : numbers.join("–");
  return [{ text: count, bold: true }, ...withoutFirst(entry, said.length)];
}

/** What a card's room holds, with its number of monsters worked in. */
export function cardText({ text, meaning, pointer, extra, rollsOn }: PlayingCard, words: Wording): RichText {
  if (!text) return [];
  if (rollsOn) return extra ? words.say("deck.roll.more", { roll: text.runs, count: extra }) : text.runs;
  const runs =
    extra === undefined ? text.runs : withHeadCount(text.runs, meaning.headCount ?? "elsewhere", extra, words);
  return withPointer({ text: { runs }, pointer });
}

/** On a rolled map, `extra` can go straight into dice that count monsters further on, as those of "At the kiln, 1d4 imps" do. */
export function amountsWithExtra({ text, meaning, extra }: PlayingCard): Amount[] | undefined {
  if (!text || !extra || meaning.headCount !== "elsewhere" || meaning.branches) return undefined;
  const words = plain(text.runs);
  const counting = meaning.amounts.find(
    ({ from, to, formula }) =>
      formula.factor === 1 && meaning.monsters.some(({ count }) => count === words.slice(from, to)),
  );
  return (
    counting &&
    meaning.amounts.map((amount) =>
      amount === counting ? { ...amount, formula: { ...amount.formula, bonus: amount.formula.bonus + extra } } : amount,
    )
  );
}
