import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { libraryNotice } from "../scripts/licences.js";
import { artistsOf } from "../src/art/icon-artists.js";
import { iconsIn } from "../src/art/icon-file.js";
import { openIcons } from "../src/art/icons.js";
import { buildImages } from "../src/index.js";
import { nodeHost } from "../src/node/index.js";
import { readPdf, squeezed } from "./support/pdf.js";
import { built, checked, FEW_CARDS, theme } from "./support/themes.js";

const LICENCE = "creativecommons.org/licenses/by/3.0";
const withFigure = (icon, keys = {}) =>
  theme({ ...FEW_CARDS, ...keys, standees: `{ guess: no, heroes: [{ name: Ann, icon: ${icon} }] }` });

test("nearly every icon has its artist on record, and the rest are credited to others", async () => {
  const icons = openIcons(iconsIn(await nodeHost.icons())).names();
  expect(icons.filter((icon) => artistsOf([icon], "?")[0] === "?").length).toBeLessThan(icons.length / 100);
  expect(artistsOf(["salmon", "goblin-head", "wolf-head", "acid-blob"], "others")).toEqual([
    "Lorc",
    "Delapouite",
    "others",
  ]);
});

test("a kit names the artists of its own icons and no others, and so does each file alone", async () => {
  const textsOf = async (icon) => {
    const kit = await built(withFigure(icon, { parts: "map-paper, standees, kit" }), { ink: "low" });
    return Promise.all([kit.kit, kit.standees, kit["map-paper"]].map(({ bytes }) => readPdf(bytes)));
  };
  const [whole, standees, paper] = await textsOf("tarot-00-the-fool");
  expect(whole.pages[1].text).toMatch(/The icons are by .*Caro Asercion.*, from game- ?icons\.net/);
  expect(squeezed(whole.pages[1].text)).toContain(`https://${LICENCE}/`);
  expect(standees.text).toContain("Icons by Caro Asercion, game-icons.net");
  expect(paper.text).toMatch(/Icons by (Lorc|Delapouite)/);
  for (const { text } of [standees, paper]) expect(text).toContain(LICENCE);
  // The second build finds its art in the caches.
  expect((await textsOf("wolf-head"))[0].text).not.toContain("Asercion");
});

test("narrow paper has the whole credit too", async () => {
  const { standees } = await built(withFigure("wolf-head"), { only: ["standees"], paper: "a5" });
  expect((await readPdf(standees.bytes)).text).toMatch(new RegExp(`(?=.*Lorc, game-icons.net)(?=.*${LICENCE})`));
});

test("an export has the author's notice and its own artists, in its note and on the virtual table", async () => {
  const source = { file: "t.yaml", content: withFigure("wolf-head", { copyright: "© A. Author" }) };
  const { images } = await buildImages(source, nodeHost, { for: "tabletop-simulator", only: ["standees"] });
  const texts = images.lots.flatMap((lot) => lot.texts).map(({ text }) => text("file:///"));
  expect(texts).toHaveLength(2);
  for (const text of texts) expect(text).toMatch(new RegExp(`© A\\. Author\\sThe icons are by Lorc, from.*${LICENCE}`));
});

test.each([
  ["page.credit", "Mine, all mine", "the artists or the licence"],
  ["page.icons", "Art: the web", "the licence"],
  ["page.artists", "Art by me", "the artists"],
  ["credit.icons", "Drawn by {artists}", "the licence"],
  ["page.credit", `My Press · Drawn by {artists}, ${LICENCE}`, undefined],
])("wording %s as %j is checked for the credit", async (phrase, words, lost) => {
  const { diagnostics } = await checked(theme({ wording: `{ ${phrase}: "${words}" }`, ...FEW_CARDS }));
  const warning = {
    severity: "warning",
    code: "credit-removed",
    line: 1,
    message: expect.stringContaining(`names ${lost} of`),
  };
  expect(diagnostics).toMatchObject(lost ? [warning] : []);
});

test("a bundled library that comes with no licence file still gets a notice, or stops the build", () => {
  for (const name of ["@pdf-lib/fontkit", "brotli", "dfa"])
    expect(libraryNotice(join("node_modules", name))).toMatch(/Copyright \(c\) .*Devon Govett.*Permission is hereby/s);
  expect(libraryNotice("node_modules/@iconify-json/game-icons")).toMatch(new RegExp(`Lorc.*${LICENCE}`, "s"));

  const folder = mkdtempSync(join(tmpdir(), "licence-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "odd", version: "1.0.0", license: "Odd-1.0" }));
  expect(() => libraryNotice(folder)).toThrow(/odd comes with no text/);
});
