import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { renderPages } from "../../scripts/render.js";
import { exportPdfs } from "../../src/assets/assets.js";
import { nodeHost } from "../../src/node/index.js";
import { drawFrontPages } from "../../src/pieces/cover/contents.js";
import { prepare } from "../../src/pipeline/prepare.js";
import { plain } from "../../src/text/rich-text.js";
import { readPdf, squeezed } from "../support/pdf.js";
import { built, checked, FEW_CARDS, kitOf, list, numbered, theme, withFiles } from "../support/themes.js";

const SMALL = { ...FEW_CARDS, parts: "map-paper, kit" };
const kitPdf = async (keys, options) => (await built(theme({ ...SMALL, ...keys }), options)).kit.bytes;

/** The first page at the size of a shop's thumbnail, as greys. */
async function thumbnail(bytes) {
  const [canvas] = await renderPages(bytes, 24, [1]);
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return { width, greys: Array.from({ length: data.length / 4 }, (_, i) => data[i * 4 + 1]) };
}
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

describe("the first two pages", () => {
  let [kit, pages] = [{}, []];
  beforeAll(async () => {
    kit = await built(
      theme({
        ...FEW_CARDS,
        parts: "cards, tokens, kit",
        subtitle: "Mind the brine",
        author: "A. Author",
        intro: "|\n  Nobody has gone\n  down for years.\n\n  Tonight you do.",
        copyright: "© 2026 A. Author",
      }),
    );
    ({ pages } = await readPdf(kit.kit.bytes));
  });

  test("have the title large on the cover, and the rest after it", () => {
    expect(pages[0].text.trim()).toBe("The Salt Mine Mind the brine by A. Author A dungeon to print, cut and play");
    expect(pages[0].runs.find(({ text }) => text.includes("Salt")).points).toBeGreaterThan(60);
    expect(pages[1].text).toMatch(
      /Nobody has gone down for years\. Tonight you do\..*In This Kit 3 Cards.*© 2026 A\. Author/,
    );
  });

  test("count the pieces that are printed", () => {
    const count = (test) => kit.parts.flatMap(({ pieces }) => pieces).filter(test).length;
    const spares = count(({ id }) => id.startsWith("spare-"));
    for (const row of [
      "1 passage card ",
      `${count(({ kind }) => kind === "counter") - spares} counters`,
      `${spares} spare counters`,
    ])
      expect(pages[1].text).toContain(` ${row}`);
  });

  test("keep the margin, and differ from another theme's in the same style", async () => {
    const other = await kitPdf({ title: "Worm Hall", boss: "A dragon" });
    const [mine, theirs] = await Promise.all([kit.kit.bytes, other].map(thumbnail));
    const { width, greys } = mine;
    const margin = greys.filter(
      (_, i) => Math.min(i % width, width - 1 - (i % width), i / width, (greys.length - i) / width) < 6,
    );
    expect(Math.min(...margin)).toBe(255);
    expect(mean(greys)).toBeLessThan(128);
    expect(mean(greys.map((grey, i) => Math.abs(grey - theirs.greys[i])))).toBeGreaterThan(20);
  });
});

test("low ink has a plain cover, on which a very long title is whole and on the page", async () => {
  const title = `${"The Long and Winding Road ".repeat(6)}${"X".repeat(60)}`;
  const bytes = await kitPdf({ title }, { ink: "low", paper: "a5" });
  const [{ text, runs, width }] = (await readPdf(bytes)).pages;
  expect(squeezed(text)).toContain(squeezed(title));
  expect(runs.filter(({ left, right }) => left < 9 || right > width - 9)).toEqual([]);
  expect(mean((await thumbnail(bytes)).greys)).toBeGreaterThan(235);
});

test("the author's picture fills the cover, with or without the lettering", async () => {
  const files = {
    "c.png": await sharp({ create: { width: 90, height: 60, channels: 3, background: "#808080" } })
      .png()
      .toBuffer(),
  };
  const { kit, diagnostics } = await built(
    withFiles(theme({ ...SMALL, cover: "{ picture: c.png, lettering: no }" }), files),
  );
  expect(diagnostics).toMatchObject([{ code: "low-resolution", message: expect.stringContaining("on the cover") }]);
  const [cover] = (await readPdf(kit.bytes)).pages;
  const { greys } = await thumbnail(kit.bytes);
  expect(cover.text).toBe("");
  expect(greys.filter((grey) => Math.abs(grey - 128) < 9).length / greys.length).toBeGreaterThan(0.82);
  const missing = await checked(withFiles(theme({ ...SMALL, cover: "gone.png" }), files), {});
  expect(missing.diagnostics).toMatchObject([{ code: "unusable-file", line: 3 }]);
});

test("the cover has the boss's own icon, and places even if the kit has no tiles", async () => {
  const keys = { ...SMALL, boss: "The Salt Queen", standees: "[{ name: Salt Queen, icon: medusa-head }]" };
  const { cover } = await kitOf(theme({ ...keys, tiles: "{ standard: no }" }));
  expect(cover.boss.icon).toBe("medusa-head");
  expect([cover.questRoom, ...cover.neighbours].map(({ layout }) => Boolean(layout))).toEqual([true, true, true]);
  expect((await kitOf(theme({ ...keys, cover: "{ icon: rat }" }))).cover.boss.icon).toBe("rat");
});

describe("an intro", () => {
  test.each([
    "|\n  One, and\n  more.\n\n  Two.",
    ">\n  One, and\n  more.\n\n  Two.",
    "One, and\n  more.\n\n  Two.",
    "|\n  One, and\n  more.\n  Two.",
    list(["One, and more.", "Two."]),
  ])("written as %j has two paragraphs", async (intro) => {
    const { cover } = await kitOf(theme({ ...SMALL, intro }));
    expect(cover.intro.map(({ runs }) => plain(runs))).toEqual(["One, and more.", "Two."]);
  });

  test("runs on with every word, and the contents stay true", async () => {
    const words = numbered(1500, (n) => `w${n}`);
    const intro = list([words.slice(0, 1400).join(" "), words.slice(1400).join(" ")]);
    const { pages, text } = await readPdf(await kitPdf({ intro }, { ink: "low" }));
    expect(text.match(/\bw\d+/g)).toEqual(words);
    expect(pages.length).toBeGreaterThan(4);
    expect(pages.at(-2).text).toContain(`${pages.length} Map paper`);
    expect(pages.flatMap(({ runs }) => runs).filter(({ text, bottom }) => /w\d/.test(text) && bottom > 284)).toEqual(
      [],
    );
  });

  test("has a limit", async () => {
    const { diagnostics } = await checked(theme({ intro: "word ".repeat(4001), ...SMALL }));
    expect(diagnostics).toMatchObject([{ code: "over-limit", line: 1, hints: [expect.stringContaining("20000")] }]);
  });
});

test("long contents run on, with every row", async () => {
  const source = { file: "t.yaml", content: theme(SMALL) };
  const { kit, tools, settings, ink } = (await prepare(source, nodeHost, { ink: "low", paper: "a5" })).fitted;
  const listings = numbered(60, (n) => ({
    part: "quest",
    from: n,
    to: n,
    holds: "pages",
    printed: [],
    icons: [],
  }));
  const pages = drawFrontPages(kit, listings, [], settings, tools).map(({ front }) => ink(front));
  const { text } = await readPdf((await exportPdfs(nodeHost, [{ pages, title: "", language: "en" }]))[0]);
  expect(text.match(/\d+ Quest sheet/g)).toEqual(numbered(60, (n) => `${n} Quest sheet`));
});

test.each([
  ["Page3,diceandapencil", {}, {}],
  ["Pages5–6,diceandapencil", {}, { backs: "long-edge" }],
  ["See5–6andbegin", { wording: '{ cover.way.sheet.about: "See {pages} and begin." }' }, { backs: "long-edge" }],
])("the way to play the sheet says %s", async (said, keys, options) => {
  const { pages } = await readPdf(await kitPdf({ parts: "sheet, cards, kit", ...keys }, options));
  expect(squeezed(pages.map(({ text }) => text).join(""))).toContain(said);
});
