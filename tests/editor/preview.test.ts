import { createCanvas, Path2D } from "@napi-rs/canvas";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { previewer } from "../../src/commands/preview.js";
import { letterer } from "../../src/editor/preview/letterer.js";
import { bandsOf } from "../../src/editor/worker/bands.js";
import { artAndLettering } from "../../src/editor/worker/lettering.js";
import { pagePreviewer } from "../../src/editor/worker/previews.js";
import { exportSvg } from "../../src/export/svg.js";
import { nodeHost } from "../../src/node/index.js";
import { theme } from "../support/themes.js";

const FEW_TILES = { tiles: "{ standard: no, rooms: [3x3] }", decks: "{ passages: 1, rooms: 1 }" };
const source = (keys) => ({ file: "t", content: theme({ ...FEW_TILES, ...keys }) });
const drawn = (preview) =>
  preview
    .pages()
    .map((page) => exportSvg(page, { title: "" }))
    .join("");

test("tiles are drawn again when, and only when, they would look different", async () => {
  const preview = previewer(nodeHost);
  const first = await preview(source(), "tiles");
  expect((await preview(source({ author: "Me" }), "tiles")).pages()[0]).toBe(first.pages()[0]);
  for (const change of [{ title: "Another" }, { style: "crypt" }, { print: "{ ink: low }" }]) {
    const kept = drawn(await preview(source(change), "tiles"));
    expect(kept === drawn(await previewer({ ...nodeHost })(source(change), "tiles"))).toBe(true);
    expect(kept === drawn(first)).toBe(false);
  }
});

test("one table's error leaves the ranges of the others, and a page with stand-ins", async () => {
  const preview = await previewer(nodeHost)({ file: "t", content: theme({ traps: "" }) }, "sheet");
  expect(preview.diagnostics.map(({ message }) => message)).toEqual(["the traps table is empty"]);
  expect(preview.tables.treasure.rows[0]).toMatchObject({ from: 1, text: "Salt crown" });
  expect(drawn(preview)).toContain('aria-label="?"');
});

test("a part keeps its own last good preview, though a later text was good for another part", async () => {
  const preview = pagePreviewer(nodeHost);
  const absent = { reason: "it is not there", hint: "add it" };
  const shown = async (keys, part) => {
    const input = { id: "t", text: source(keys).content, files: [], named: [], filesStamp: "", absent };
    return (await preview(input, part, 0)).state;
  };
  const lacking = { standees: "[{ name: Rat, picture: rat.png }]" };
  expect([
    await shown({}, "standees"),
    await shown(lacking, "tokens"),
    await shown({ ...lacking, author: "Me" }, "tokens"),
    await shown(lacking, "standees"),
  ]).toEqual(["current", "current", "current", "last good"]);
});

test("a level is found on its own first page, though the one before it runs on", async () => {
  const long = Array.from({ length: 60 }, (_, i) => `Trap ${i} ${"is long and ".repeat(9)}deadly`);
  const text = source({ levels: `[{ title: Upper, traps: [${long}] }, { title: Lower }]` }).content;
  const input = { id: "t", text, files: [], named: [], filesStamp: "" };
  const preview = pagePreviewer(nodeHost);
  const { page, pages, state } = await preview(input, "sheet", { level: 1 });
  expect(pages).toBeGreaterThan(2);
  expect([page, state]).toEqual([pages - 1, "current"]);
  expect((await preview(input, "sheet", { level: 0 })).page).toBe(0);
});

test("a glimpse of a page of the whole kit is what a whole preview of it shows", async () => {
  const preview = pagePreviewer({ ...nodeHost });
  const kit = { parts: "[sheet, cards, kit]", print: "{ backs: long-edge }" };
  const shown = (keys, page, mayGlimpse) => {
    const input = { id: "t", text: source({ ...kit, ...keys }).content, files: [], named: [], filesStamp: "" };
    return preview(input, "kit", page, mayGlimpse);
  };
  await shown({}, 0, true);
  // The cover, the contents, the sheet, its blank back, and the cards' backs.
  const glimpsed = [];
  for (const page of [0, 2, 4, 5, 7]) {
    const { isGlimpse = false, ...first } = await shown({ title: `Take ${page}` }, page, true);
    glimpsed.push(isGlimpse);
    expect(JSON.stringify(first) === JSON.stringify(await shown({ title: `Take ${page}` }, page, false))).toBe(true);
  }
  expect(glimpsed).toEqual([true, false, true, false, true]);
  expect((await shown({ decks: "{ passages: 1, rooms: 12 }" }, 7, true)).isGlimpse).toBeUndefined();
  expect((await shown({ traps: "" }, 0, true)).state).toBe("last good");
});

test("each band of a page looks as that strip of it does", async () => {
  const pixels = { width: 226, height: 320 };
  const raster = (frame) =>
    sharp(Buffer.from(exportSvg(frame, { title: "", pixels })))
      .greyscale()
      .raw()
      .toBuffer();
  const [page] = (await previewer(nodeHost)(source({ print: "{ backs: fold }" }), "cards")).pages();
  const whole = await raster(page);
  expect(whole.some((level) => level < 50)).toBe(true);
  for (const { top, bottom, frame } of bandsOf(page)) {
    const strip = (bytes) =>
      bytes.subarray(...[top, bottom].map((edge) => Math.floor(edge * pixels.height) * pixels.width));
    expect(strip(await raster(frame)).equals(strip(whole))).toBe(true);
  }
});

test.each(["sheet", "cards"])("the art and words of the %s look as the page does, after an edit too", async (part) => {
  vi.stubGlobal("Path2D", Path2D);
  const [width, height] = [1050, 1485];
  const png = (frame) => sharp(Buffer.from(exportSvg(frame, { title: "", pixels: { width, height } })));
  const context = () => createCanvas(width, height).getContext("2d");
  const pixelsOf = (painted) => Buffer.from(painted.getImageData(0, 0, width, height).data);
  const [kept, paint] = [context(), letterer(5, 5)];
  for (const title of ["The Sunken Keep", "The Sunken Keg", "Gjp"]) {
    const [page] = (await previewer(nodeHost)(source({ title, print: "{ backs: fold }" }), part)).pages();
    const [art, words] = artAndLettering(page);
    const fresh = context();
    paint(kept, words);
    letterer(5, 5)(fresh, words);
    const [again, anew] = [pixelsOf(kept), pixelsOf(fresh)];
    expect(again.filter((level, i) => i % 4 === 3 && Math.abs(level - anew[i]) > 64)).toHaveLength(0);
    if (title !== "Gjp") continue;

    const both = await png(art)
      .composite([{ input: again, raw: { width, height, channels: 4 } }])
      .png()
      .toBuffer();
    const [joined, whole, bare] = await Promise.all(
      [sharp(both), png(page), png(art)].map((each) => each.removeAlpha().greyscale().raw().toBuffer()),
    );
    const unlike = (levels) => levels.filter((level, i) => Math.abs(level - whole[i]) > 110).length;
    expect(unlike(bare)).toBeGreaterThan(5000);
    expect(unlike(joined)).toBeLessThan(20);
  }
  vi.unstubAllGlobals();
});
