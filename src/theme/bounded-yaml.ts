import { Composer, CST, type Document, Lexer, type LineCounter, Parser, YAMLParseError } from "yaml";
import { remember } from "../base/lists.js";
import { isKey } from "./keys.js";

/** The colon of a key, the dash of an entry, or the comma after one. */
const MARKS = [":", "-", ",", "?"];
/** Two for each line of the longest theme, and only decks can have many. */
const MOST_MARKS = { inAll: 320_000, outsideDecks: 50_000 };
/** A mark, a space, a line's end or a piece of text is a token each. */
const MOST_TOKENS = { inAll: 1_500_000, betweenMarks: 1000 };
/** The tokens that stand for nothing in the text. */
const UNWRITTEN: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
const DEEPEST = 100;

export interface Parsed {
  /** Undefined if the text is past a limit. */
  document?: Document | undefined;
  tokens: number;
  stoppedAt: number;
}

/** A text's tokens, or else where it passes a limit. That is known in a third of the time that parsing up to there would take. */
function lexWithin(source: string): string[] | { stoppedAt: number } {
  const tokens: string[] = [];
  let [offset, lastMark, marks] = [0, 0, 0];
  for (const token of new Lexer().lex(source)) {
    const isMark = MARKS.includes(token);
    if (isMark || token === "\n") lastMark = tokens.length;
    if (
      tokens.push(token) > MOST_TOKENS.inAll ||
      tokens.length - lastMark > MOST_TOKENS.betweenMarks ||
      (isMark && ++marks > MOST_MARKS.inAll)
    )
      return { stoppedAt: offset };
    if (!UNWRITTEN.includes(token)) offset += token.length;
  }
  return tokens;
}

/** What yaml's `parseDocument` does, but stopping as soon as the text is past a limit. */
export function parseWithin(source: string, lineCounter: LineCounter): Parsed {
  const lexed = lexWithin(source);
  lineCounter.addNewLine(0);
  if ("stoppedAt" in lexed) {
    for (const { index } of source.matchAll(/\n/g)) lineCounter.addNewLine(index + 1);
    return { tokens: 0, ...lexed };
  }
  const parser = new Parser(lineCounter.addNewLine);
  const parts: CST.Token[] = [];
  const [tokens, isInDecks] = [lexed.length, deckFinder(parser)];
  let outsideDecks = 0;
  for (const token of lexed) {
    if (
      parser.stack.length > DEEPEST ||
      (MARKS.includes(token) && !isInDecks() && ++outsideDecks > MOST_MARKS.outsideDecks)
    )
      return { tokens, stoppedAt: parser.offset };
    for (const part of parser.next(token)) parts.push(part);
  }
  parts.push(...parser.end());

  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const [document, second] = withoutStacks(() => {
    const [first, next] = composer.compose(parts, true, source.length);
    return [first, next];
  });
  if (second) {
    const [from, to] = second.range;
    document?.errors.push(new YAMLParseError([from, to], "MULTIPLE_DOCS", "a second document"));
  }
  return { document, tokens, stoppedAt: source.length };
}

/** Tells whether a parser is under the theme's key "decks". */
function deckFinder({ stack }: Parser): () => boolean {
  const known = new Map<CST.Token, boolean>();
  return () => {
    const root = stack[1];
    const key = root && "items" in root ? root.items.at(-1)?.key : undefined;
    if (!key || !("source" in key)) return false;
    return remember(known, key, () => isKey(key.source.replace(/["']/g, ""), "decks"));
  };
}

/** yaml makes an `Error` of every slip, and noting each one's stack is most of the time that a bad file takes. */
function withoutStacks<T>(work: () => T): T {
  const limit = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return work();
  } finally {
    Reflect.set(Error, "stackTraceLimit", limit);
  }
}
