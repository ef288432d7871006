import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { run } from "../../src/cli/run.js";
import { build } from "../../src/index.js";
import { nodeHost } from "../../src/node/index.js";
import { theme } from "../support/themes.js";

let folder = "";
const path = (...names) => join(folder, ...names);
const contents = (...names) =>
  Object.fromEntries(readdirSync(path(...names)).map((file) => [file, readFileSync(path(...names, file), "latin1")]));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "delvepress-"));
  writeFileSync(path("mine.yaml"), theme());
});
afterEach(() => rmSync(folder, { recursive: true }));

async function delvepress(...args) {
  const said = { out: "", err: "" };
  const status = await run(args, {
    out: (text) => (said.out += `${text}\n`),
    err: (text) => (said.err += `${text}\n`),
  });
  return { status, ...said };
}

const buildMine = (...args) => delvepress("build", path("mine.yaml"), "--out", path("kit"), ...args);

test("the built command writes a kit to out/, the same to the byte as a run in another process", async () => {
  const ran = spawnSync(process.execPath, [resolve(manifest.bin.delvepress), "build", "mine.yaml"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([ran.status, ran.stderr]).toEqual([0, ""]);
  expect(ran.stdout).toMatch(/cards\.pdf +4 pages +18 passage cards, 12 room cards/);
  await buildMine();
  expect(Object.keys(contents("kit"))).toEqual(
    expect.arrayContaining(["sheet.pdf", "quest.pdf", "cards.pdf", "tokens.pdf", "tiles.pdf", "manifest.json"]),
  );
  expect(contents("out", "mine")).toEqual(contents("kit"));
});

test("a bad theme gives status 1 and leaves the last good output", async () => {
  await buildMine("--only", "sheet");
  const good = contents("kit");
  writeFileSync(path("mine.yaml"), theme({ traps: "{ 2-6: Pit }" }));
  const { status, out, err } = await buildMine();
  expect([status, out]).toEqual([1, ""]);
  expect(err).toMatch(/mine\.yaml:1:10.*hint: /s);
  expect(contents("kit")).toEqual(good);
});

test("a file that cannot be written leaves the others as they were", async () => {
  await buildMine("--only", "sheet");
  const sheet = readFileSync(path("kit", "sheet.pdf"));
  mkdirSync(path("kit", "quest.pdf"));
  const { status, err } = await buildMine("--only", "sheet,quest", "--paper", "letter");
  expect([status, err]).toEqual([1, expect.stringContaining("cannot write")]);
  expect(readFileSync(path("kit", "sheet.pdf")).equals(sheet)).toBe(true);
  expect(readdirSync(path("kit")).sort()).toEqual(["manifest.json", "quest.pdf", "sheet.pdf"]);
});

test("--only leaves the other parts' files and manifest rows", async () => {
  await buildMine("--only", "tokens");
  const before = contents("kit");
  await buildMine("--only", "sheet");
  const after = contents("kit");
  expect(after["tokens.pdf"]).toBe(before["tokens.pdf"]);
  expect(JSON.parse(after["manifest.json"]).pieces.slice(1)).toEqual(JSON.parse(before["manifest.json"]).pieces);
});

test.each([
  ["sheet", {}],
  ["sheet", { specials: "[{ text: A signpost, then: monuments }, A well]" }],
  ["cards", { places: "[The flooded cistern]", bestiary: "[Goblin]", tiles: "{ rooms: [3x4] }" }],
])("--only %s plans one game, and writes what the plan of the whole kit gives (%#)", async (part, keys) => {
  const content = theme(keys);
  writeFileSync(path("mine.yaml"), content);
  expect((await buildMine("--only", part)).status).toBe(0);
  const { kit } = await build({ file: "mine.yaml", content }, nodeHost, { only: [part] });
  expect(readFileSync(path("kit", `${part}.pdf`)).equals(kit.parts[0].bytes)).toBe(true);
});

test("several themes get a folder each, and one may be a bundled theme's name", async () => {
  await delvepress("build", path("mine.yaml"), "hollow-keep", "--only", "sheet", "--out", path("kits"));
  expect(readdirSync(path("kits")).sort()).toEqual(["hollow-keep", "mine"]);
});

test("a flag wins over the theme's print block", async () => {
  writeFileSync(path("mine.yaml"), theme({ print: "{ paper: Letter }", parts: "[sheet]" }));
  expect((await buildMine()).out).toContain("1 sheet of Letter");
  expect((await buildMine("--paper", "a4")).out).toContain("1 sheet of A4");
});

test("check --json gives the tables, or the faults", async () => {
  const good = await delvepress("check", path("mine.yaml"), "--json", "--only", "sheet");
  expect(good.status).toBe(0);
  expect(JSON.parse(good.out)).toMatchObject({ diagnostics: [], tables: { traps: { die: "d6" } } });
  const missing = await delvepress("check", path("absent.yaml"), "--json");
  expect(missing.status).toBe(1);
  expect(JSON.parse(missing.out).diagnostics).toMatchObject([
    { severity: "error", file: path("absent.yaml"), line: 1, column: 1 },
  ]);
});

test.each([
  [[], "name a command"],
  [["build"], "name a theme"],
  [["build", "x", "--paper", "foolscap"], "a4"],
  [["build", "x", "--square", "2ft"], "25mm or 1in"],
  [["build", "x", "--card", "huge"], "poker, bridge, mini, tarot, square"],
  [["build", "x", "--backs", "yes"], "long-edge, short-edge or fold"],
  [["build", "x", "--back-offset", "-11,0"], "-10 to 10 mm"],
  [["build", "hollow-keep", "--card", "200x290"], "mm would"],
  [["check", "x", "--only", "maps"], "sheet, quest"],
  [["build", "x", "--frobnicate"], "frobnicate"],
])("the call %j gives status 2 and one line", async (args, message) => {
  const { status, out, err } = await delvepress(...args);
  expect([status, out, err.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});

test("odds speaks in words and bars, or in JSON", async () => {
  expect((await delvepress("odds", path("mine.yaml"))).out).toMatch(
    /with the boss: 9\.6 on average.*█.*Playing cards/s,
  );
  expect(JSON.parse((await delvepress("odds", path("mine.yaml"), "--json")).out).bag.drawsPerEvent.trap).toBeCloseTo(
    19.93,
    2,
  );
});

test("roll picks a seed and tells it, and that seed gives the same files again", async () => {
  const rollMine = (...args) => delvepress("roll", path("mine.yaml"), "--play", "playing-cards", ...args);
  const [, seed] = /--seed (\d+)/.exec((await rollMine("--out", path("one"))).out);
  const { out } = await rollMine("--out", path("two"), "--seed", seed, "--json");
  expect(contents("two")).toEqual(contents("one"));
  expect(Object.keys(contents("one"))).toEqual([".delvepress.json", "dungeon.pdf", "players-map.pdf"]);
  expect(JSON.parse(out)).toMatchObject({ seed, goal: expect.any(Number) });
});

test("form and --fillable write fields", async () => {
  await delvepress("form", "--out", path("kit"));
  await buildMine("--only", "sheet", "--fillable");
  expect([contents("kit")["form.pdf"], contents("kit")["sheet.pdf"]]).toEqual(
    Array(2).fill(expect.stringContaining("/AcroForm")),
  );
});

test("new writes a theme that builds with no warning, and never overwrites one", async () => {
  expect((await delvepress("new", path("first"))).status).toBe(0);
  expect(await delvepress("check", path("first.yaml"))).toMatchObject({ status: 0, err: "" });
  const again = await delvepress("new", path("mine.yaml"), "--from", "relay-nine");
  expect([again.status, readFileSync(path("mine.yaml"), "utf8")]).toEqual([1, theme()]);
  await delvepress("new", path("copy.yaml"), "--from", "relay-nine");
  expect(readFileSync(path("copy.yaml"), "utf8")).toContain("title: Relay Nine");
});

test("a theme reads outside its folder only when a flag allows it", async () => {
  mkdirSync(path("inner"));
  writeFileSync(path("traps.txt"), "Pit\nGas");
  writeFileSync(path("inner", "t.yaml"), theme({ traps: "../traps.txt" }));
  const check = (...flags) => delvepress("check", path("inner", "t.yaml"), "--only", "tokens", ...flags);
  expect(await check()).toMatchObject({ status: 1, err: expect.stringContaining("outside the theme's folder") });
  expect((await check("--allow-folder", folder)).status).toBe(0);
});

test("a whole build removes the stale files that it wrote, and no others", async () => {
  writeFileSync(path("mine.yaml"), theme({ parts: "sheet, tokens, map-paper" }));
  await buildMine();
  writeFileSync(path("kit", "map-paper.pdf"), "drawn on by hand");
  writeFileSync(path("kit", "notes.txt"), "mine");
  writeFileSync(path("mine.yaml"), theme({ parts: "sheet" }));
  await buildMine();
  expect(readdirSync(path("kit")).sort()).toEqual(["manifest.json", "map-paper.pdf", "notes.txt", "sheet.pdf"]);
});

test("--watch builds again when the theme or its table file is saved, and outlives an error", async () => {
  writeFileSync(path("mine.yaml"), theme({ traps: "traps.txt" }));
  const stop = new AbortController();
  const saves = [
    () => writeFileSync(path("traps.txt"), "Pit\nGas"),
    () => writeFileSync(path("mine.yaml"), theme({ title: "Second" })),
    () => stop.abort(),
  ];
  const said = [];
  const status = await run(["build", path("mine.yaml"), "--out", path("kit"), "--only", "tokens", "--watch"], {
    signal: stop.signal,
    out: (text) => said.push(text.split(" is in")[0]),
    err: (text) => (text.startsWith("Watching") ? saves.shift()() : text.startsWith("error") && said.push("error")),
  });
  expect([status, said]).toEqual([0, ["error", "The Salt Mine", "Second"]]);
});

test("--watch waits for a slow save, and reports a file that stays empty", async () => {
  const save = (title) => writeFileSync(path("mine.yaml"), title ? theme({ title }) : "");
  const slowly = (clear, title) => () => {
    clear();
    setTimeout(() => save(title), 60);
  };
  const stop = new AbortController();
  const saves = [slowly(save, "Second"), slowly(() => rmSync(path("mine.yaml")), "Third"), save, () => stop.abort()];
  const said = [];
  save("First");
  await run(["build", path("mine.yaml"), "--out", path("slow"), "--only", "tokens", "--watch"], {
    signal: stop.signal,
    out: (text) => said.push(text.split(" is in")[0]),
    err: (text) => (text.startsWith("Watching") ? saves.shift()() : text.startsWith("error") && said.push("error")),
  });
  expect(said).toEqual(["First", "Second", "Third", "error"]);
});

test("--watch writes only the PDFs that change, and still knows the others for its own", async () => {
  const save = (keys) => writeFileSync(path("mine.yaml"), theme({ parts: "[sheet, map-paper]", ...keys }));
  const stop = new AbortController();
  const saves = [() => save({ traps: "[Gas, Pit]" }), () => save({ title: "Second" }), () => stop.abort()];
  const [written, warnings] = [[], []];
  save({ traps: "[Pit, Gas]" });
  await run(["build", path("mine.yaml"), "--out", path("watched"), "--watch"], {
    signal: stop.signal,
    out: () => written.push(["sheet", "map-paper"].map((part) => statSync(path(`watched/${part}.pdf`)).mtimeMs)),
    err: (text) => (text.startsWith("Watching") ? saves.shift()() : warnings.push(text)),
  });
  const changed = [1, 2].map((i) => written[i].map((time, part) => time !== written[i - 1][part]));
  expect(changed).toEqual([
    [true, false],
    [true, true],
  ]);
  expect([warnings, readdirSync(path("watched")).sort()]).toEqual([
    [],
    ["manifest.json", "map-paper.pdf", "sheet.pdf"],
  ]);
});

test("a slip in a command or a file's name is answered with what was meant", async () => {
  expect(await delvepress("biuld", path("mine.yaml"))).toMatchObject({
    status: 2,
    err: expect.stringContaining('there is "build"'),
  });
  expect((await delvepress("check", path("mine"))).err).toContain(`did you mean ${path("mine.yaml")}?`);
  expect(await buildMine("--only", "sheet", "quest")).toMatchObject({
    status: 2,
    err: expect.stringContaining("--only sheet,quest"),
  });
});
