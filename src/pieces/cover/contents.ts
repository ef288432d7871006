import { formatSize } from "../../base/lengths.js";
import { at, groupBy } from "../../base/lists.js";
import type { PrintSettings } from "../../base/settings.js";
import { formatRange } from "../../dice/die.js";
import { inTheMiddle, NOTHING, placeWith, stack } from "../../drawing/frame.js";
import { scaling } from "../../drawing/geometry.js";
import type { Piece } from "../../drawing/piece.js";
import type { Kit } from "../../kit/kit.js";
import { drawChartPage } from "../../layout/chart-page.js";
import type { Section } from "../../layout/columns.js";
import { cached } from "../../layout/columns.js";
import { colophon, masthead, withColophon } from "../../layout/headings.js";
import type { DrawingTools } from "../../layout/tools.js";
import { TABLE_SQUARES } from "../../play/table.js";
import type { ManifestRow } from "../../print/manifest.js";
import type { PartContents } from "../../print/room.js";
import { joinText, literal, type Prose, plain, type RichText } from "../../text/rich-text.js";
import { isPhrase, type PartName, type Phrase, type WordedGame } from "../../text/wording.js";
import { checklist } from "./checklist.js";
import { drawCover } from "./cover.js";
import { credits } from "./credits.js";
import { drawIntro, introPages } from "./intro.js";
import { drawScene } from "./scene.js";
import { listSection, standingFor } from "./sections.js";

/** Where a part lies in kit.pdf, counted from 1. */
export interface Listing {
  part: Exclude<PartName, "kit">;
  from: number;
  to: number;
  holds: PartContents;
  isTwoSided: boolean;
  /** It has more than one page, blank backs apart. */
  isLong: boolean;
  /** Its pieces as they lie on its pages, and the icons that they show. */
  printed: readonly ManifestRow[];
  icons: readonly string[];
}

/** What the contents page says of a way to play. */
export interface GameOnCover {
  name: WordedGame;
  ownParts: readonly PartName[];
  /** The parts that it cannot do without, its own among them, and those that it can. */
  needs: readonly PartName[];
  likes: readonly PartName[];
  headline(): RichText | undefined;
}

/** A longer introduction than this share of a page has pages of its own. */
const SHORT_INTRO = 0.36;
const USUAL_SIZE = 10;

/** What the cover says that the kit is. */
export const taglineFor = (hasCutOuts: boolean, tools: DrawingTools): RichText =>
  tools.words.say(hasCutOuts ? "cover.tagline" : standingFor("cover.tagline", "cover.tagline.sheets", tools));

export const coverFor = (kit: Kit, listings: readonly Listing[], tools: DrawingTools): Piece =>
  drawCover(kit, taglineFor(isCut(listings), tools), tools);

/** The front of kit.pdf: the cover, and then the author's introduction, what is in the kit, and how to make it. */
export function drawFrontPages(
  kit: Kit,
  listings: readonly Listing[],
  games: readonly GameOnCover[],
  settings: PrintSettings,
  tools: DrawingTools,
): Piece[] {
  const { words, page, icons } = tools;
  const cover = coverFor(kit, listings, tools);
  const top = masthead(kit, [], USUAL_SIZE, tools);
  const sections = [
    contents(listings, kit, tools),
    ...(playable(listings, games).length ? [gamesSection(listings, games, tools)] : []),
    ...(kit.levelTitles ? levelsOf(kit.levelTitles, listings, tools) : oddsOf(listings, games, tools)),
    making(listings, settings, tools),
    ...checklist(
      listings.flatMap(({ printed }) => printed),
      tools,
    ),
  ].map(cached);
  // A kit of a few sheets would leave half of the page bare.
  const scene = isCut(listings) || tools.ink === "low" ? NOTHING : drawScene(kit, tools);
  const scale = Math.min(1, (page.width * 0.85) / scene.width);
  const vignette = {
    width: scene.width * scale,
    height: scene.height * scale,
    items: [placeWith(scene, scaling(scale))],
  };
  const tailpiece = inTheMiddle(vignette, { width: page.width, height: vignette.height * 1.4 });
  const here = [cover.front, top, scene, ...sections.map((section) => section(page.width, USUAL_SIZE).head)];
  const shown = [...here.flatMap((frame) => [...icons.usedIn(frame)]), ...listings.flatMap((each) => each.icons)];
  const played = playable(listings, games).map(({ name }) => name);

  const { intro } = kit.cover;
  const isShort = drawIntro(intro, USUAL_SIZE, tools).height <= page.height * SHORT_INTRO;
  const head = top.height < page.height / 2 ? top : NOTHING;
  const story = isShort ? [] : introPages(intro, page.height - head.height - colophon([], tools).height - 9, tools);
  const { pieces } = drawChartPage({ part: "kit" }, kit, tools, (trial) => ({
    opening: (size) =>
      stack([masthead(trial, [], size, tools), drawIntro(isShort ? intro : [], Math.max(size, USUAL_SIZE), tools)], 4),
    charts: [...sections, credits(kit, played, shown, tools)],
    closing: (size) => (size > USUAL_SIZE ? tailpiece : NOTHING),
    shares: [
      [1, 1],
      [0.9, 1.1],
    ],
  }));
  const told = story.map((body, i): Piece => {
    const front = withColophon(stack([head, body], 6), [], tools);
    return { id: `intro-${i + 1}`, name: words.label("cover.contents"), kind: "page", front, copies: 1 };
  });
  return [cover, ...told, ...pieces];
}

const pagesOf = ({ from, to }: Listing): RichText => literal(formatRange({ from, to }));

/** Some phrases have another form for a part of several pages. */
function phraseFor(phrase: Phrase, isLong: boolean, tools: DrawingTools): Phrase {
  const long = `${phrase}.long`;
  return isLong && isPhrase(long) ? standingFor(phrase, long, tools) : phrase;
}

function contents(listings: readonly Listing[], { figureTokens }: Kit, tools: DrawingTools): Section {
  const { words } = tools;
  const about = ({ part, isLong }: Listing): Phrase =>
    part === "standees" && figureTokens === "yes"
      ? standingFor("cover.standees", "cover.standees.tokens", tools)
      : phraseFor(`cover.${part}`, isLong, tools);
  const rows = listings.map((listing): [RichText, RichText] => [pagesOf(listing), words.say(about(listing))]);
  const indent = Math.max(1, ...rows.map(([pages]) => plain(pages).length / 5));
  return listSection("open-treasure-chest", words.say("cover.contents"), rows, indent, tools);
}

/** Each level's name, and the pages that have its sheets. */
function levelsOf(titles: readonly Prose[], listings: readonly Listing[], tools: DrawingTools): Section[] {
  const { words } = tools;
  const rows = titles.map(({ runs: title }, i): [RichText, RichText] => {
    const pages = listings.flatMap(({ from, to, printed }) => {
      // In a two-sided kit, a page may have a blank back.
      const step = Math.floor((to - from + 1) / (printed.at(-1)?.page ?? 1));
      const own = printed.filter(({ kind, level }) => kind === "page" && level === i + 1);
      const [first, last] = [own[0], own.at(-1)].map((row) => row && from + (row.page - 1) * step);
      return first && last ? formatRange({ from: first, to: last }) : [];
    });
    return [literal(i + 1), pages.length ? words.say("cover.level", { title, pages: pages.join(", ") }) : title];
  });
  return rows.length > 1 ? [listSection("stairs", words.say("cover.levels"), rows, 0.5, tools)] : [];
}

const isCut = (listings: readonly Listing[]): boolean => listings.some(({ holds }) => holds !== "pages");

const playable = (listings: readonly Listing[], games: readonly GameOnCover[]): GameOnCover[] =>
  games.filter(({ needs }) => needs.every((need) => listings.some(({ part }) => part === need)));

function gamesSection(listings: readonly Listing[], games: readonly GameOnCover[], tools: DrawingTools): Section {
  const { words } = tools;
  const found = (parts: readonly PartName[]): Listing[] => listings.filter(({ part }) => parts.includes(part));
  const rows = playable(listings, games).flatMap(({ name, needs, likes }): [RichText, RichText][] => {
    const pages = (parts: readonly PartName[]): RichText => joinText(joined(found(parts)).map(pagesOf), ", ");
    const extras = found(likes).length ? words.say("cover.way.extras", { pages: pages(likes) }) : [];
    // In a two-sided kit, one page and its blank back have two numbers.
    const isLong = found(needs).some(({ from, to }) => to > from);
    const about = words.say(phraseFor(`cover.way.${name}.about`, isLong, tools), { pages: pages(needs) });
    const table = needs.includes("tiles")
      ? words.say("cover.table", { size: Math.round((TABLE_SQUARES * tools.square) / 10) })
      : [];
    return [[words.say(`cover.way.${name}`), joinText([about, extras, table])]];
  });
  return listSection(
    "compass",
    words.say(rows.length === 1 ? standingFor("cover.ways", "cover.ways.one", tools) : "cover.ways"),
    rows,
    1.9,
    tools,
  );
}

/** Games that have the same figures share the first one's row. */
function oddsOf(listings: readonly Listing[], games: readonly GameOnCover[], tools: DrawingTools): Section[] {
  const { words } = tools;
  const told = games.flatMap(({ name, ownParts, headline }) => {
    const main = ownParts.find((part) => part === name) ?? ownParts[0];
    const text = listings.some(({ part }) => part === main) && headline();
    return text ? [{ name, text }] : [];
  });
  const rows = [...groupBy(told, ({ text }) => plain(text)).values()].map((alike): [RichText, RichText] => [
    words.say(`cover.way.${at(alike, 0).name}`),
    at(alike, 0).text,
  ]);
  return rows.length ? [listSection("rolling-dices", words.say("cover.odds"), rows, 1.9, tools)] : [];
}

/** Listings that follow each other, as one. */
function joined(listings: readonly Listing[]): Listing[] {
  const runs: Listing[] = [];
  for (const listing of listings) {
    const before = runs.at(-1)?.to === listing.from - 1 ? runs.pop() : undefined;
    runs.push({ ...listing, from: before?.from ?? listing.from });
  }
  return runs;
}

/** Says nothing of cutting, of cards or of backs to a kit that has none. */
function making(listings: readonly Listing[], settings: PrintSettings, tools: DrawingTools): Section {
  const { words } = tools;
  const has = (...kinds: PartContents[]): boolean => listings.some(({ holds }) => kinds.includes(holds));
  const hasBacks = settings.backs === "fold" ? has("cards", "counters") : listings.some((each) => each.isTwoSided);
  const print = isCut(listings) ? "cover.print.about" : standingFor("cover.print.about", "cover.print.sheets", tools);
  const paper = has("cards") ? "cover.paper.about" : standingFor("cover.paper.about", "cover.paper.tiles", tools);
  const sizes = { card: formatSize(settings.card), square: Math.round(settings.square * 10) / 10 };
  const printing: [RichText, RichText] = [
    words.say("cover.print"),
    joinText([
      words.say(print, { paper: settings.paper.name }),
      words.say(`cover.backs.${hasBacks ? settings.backs : "none"}`),
    ]),
  ];
  const cutting: [RichText, RichText][] = [
    [words.say("cover.paper"), words.say(paper, sizes)],
    [words.say("cover.cut"), words.say("cover.cut.about")],
  ];
  return listSection(
    "scissors",
    words.say("cover.making"),
    [printing, ...(isCut(listings) ? cutting : [])],
    1.6,
    tools,
  );
}
