import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPdf, squeezed } from "../support/pdf.js";
import { built, theme } from "../support/themes.js";
import {
  choose,
  downloaded,
  field,
  openText,
  paste,
  press,
  previewWords,
  rowsOf,
  themeText,
  unfold,
  useBrowser,
  watchPictures,
} from "./support.js";

const visit = useBrowser();
const STARTER = readFileSync("templates/starter.yaml", "utf8");

async function opened(text, options = {}) {
  const page = await visit({ beforeLoad: watchPictures, ...options });
  await openText(page, text);
  await field(page, "Title").waitFor();
  return page;
}

test("four pasted lists become a preview, and a kit that reads back", async () => {
  const page = await visit({ beforeLoad: watchPictures });
  await press(page, /Start a blank dungeon/);
  await page.getByText("Still to write", { exact: true }).waitFor();
  await field(page, "Title").fill("Vault #9: the end");
  await paste(page, "Add to Encounters", "1. 2d4 rats\n2. Bats: loud ones\n3. An ogre (T)\n4. The Wyrm");
  await paste(page, "Add to Traps", "1–4  A deep pit\n5–6  Grave gas");
  await paste(page, "Add to Treasure", "• Coins\n• Pearls\n• A key\n• A crown");
  await paste(page, "Add to Specials", '"Exit" sign\nRope bridge');
  await expect
    .poll(() => rowsOf(page, "encounters"))
    .toEqual(["1 2d4 rats", "2 Bats: loud ones", "3 An ogre", "4+ The Wyrm"]);
  await expect.poll(() => rowsOf(page, "specials")).toEqual(['1–2 "Exit" sign', "3–4 Rope bridge"]);
  await expect.poll(() => previewWords(page)).toContain("Ropebridge");

  const { name, bytes } = await downloaded(page, "The whole kit");
  const pdf = await readPdf(bytes);
  expect(name).toBe("vault-9-the-end-kit.pdf");
  for (const words of ["Vault #9: the end", "Bats: loud ones", "Grave gas", "A crown"])
    expect(squeezed(pdf.text)).toContain(squeezed(words));
  const { sheet, kit } = await built(await themeText(page));
  expect(pdf.pages).toHaveLength(kit.pages);
  expect((await readPdf((await downloaded(page, "Table sheet")).bytes)).pages).toEqual(
    (await readPdf(sheet.bytes)).pages,
  );
});

test("the keyboard alone adds, moves, marks and removes entries, and the rest of the file is untouched", async () => {
  const page = await opened(STARTER);
  const { keyboard } = page;
  await field(page, "Encounter 1").focus();
  await keyboard.press("Enter");
  await keyboard.type("A mole: blind");
  await keyboard.press("Alt+ArrowDown");
  await keyboard.type(" and cross");
  for (const key of ["Tab", "Tab", "Space", "Tab", "2"]) await keyboard.press(key);
  await field(page, "Title").fill("");
  await keyboard.type("The Old Silver Mine:");
  await keyboard.press("Backspace");
  await field(page, "Trap 3").fill("");
  await keyboard.press("Backspace");
  await field(page, "Move Special 4").press("ArrowUp");
  await keyboard.press("ArrowUp");
  await expect.poll(async () => (await rowsOf(page, "encounters"))[2]).toBe("3–4 A mole: blind and cross");

  expect(await themeText(page)).toBe(
    STARTER.replace("  - A lost", '  - text: "A mole: blind and cross (T)"\n    weight: 2\n  - A lost')
      .replace("  - Bad air\n", "")
      .replace(/ {2}3-4: (.*)\n {2}5: (.*)\n {2}6: (.*)\n/, "  3: $3\n  4-5: $1\n  6: $2\n"),
  );
  while ((await field(page, "Undo").getAttribute("aria-disabled")) === "false") await keyboard.press("ControlOrMeta+z");
  expect(await themeText(page)).toBe(STARTER);
});

test("a row is dragged, and the style, the bag and the paper are set", async () => {
  const page = await opened(STARTER);
  await field(page, "Trap 4").scrollIntoViewIfNeeded();
  await field(page, "Move Trap 1").dragTo(field(page, "Trap 3"), { targetPosition: { x: 5, y: 28 } });
  await page.getByRole("radio", { name: "Crypt" }).check();
  await unfold(page, "bag");
  await page.getByRole("group", { name: "Blank" }).getByRole("button", { name: "More: In the bag" }).click();
  await unfold(page, "print");
  await field(page, "Paper").selectOption("letter");
  await page.getByRole("checkbox", { name: "Tiles" }).uncheck();
  const text = await themeText(page);
  for (const lines of [
    "Bad air\n  - A rotten prop",
    "style: crypt # or",
    "bag:\n  blank:\n    count: 9",
    "paper: letter # or",
  ])
    expect(text).toContain(lines);
  expect(await page.getByRole("tab", { name: "Tiles" }).count()).toBe(0);
  expect((await readPdf((await downloaded(page, "Map paper")).bytes)).pages[0].width).toBeCloseTo(215.9);
});

test("an error keeps the last good preview, and leads to its place in the form and in the YAML", async () => {
  const page = await opened(STARTER);
  const problem = page.getByRole("region", { name: "Problems" }).getByRole("button", { name: /no result for 3/ });
  await expect.poll(() => previewWords(page)).toContain("SilverMine");
  await field(page, "Roll for Special 2").fill("4");
  await field(page, "Title").fill("The Tin Mine");
  await page.getByText("This is the last good preview").waitFor();
  await problem.click();
  await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toBe("Roll for Special 2");
  await choose(page, "Quest sheet");
  await page.getByRole("img", { name: "Quest sheet, page 1" }).waitFor();
  await expect.poll(() => previewWords(page)).toContain("SilverMine");

  await choose(page, "YAML");
  await problem.click();
  await expect.poll(() => page.locator(".cm-lintRange-error").allTextContents()).toEqual(["4"]);
  await page.keyboard.type("3-4");
  await expect.poll(() => previewWords(page)).toContain("TinMine");
  await problem.waitFor({ state: "detached" });
});

test("a fault in a part that is not on show is found too", async () => {
  const page = await opened(theme({ decks: `{ rooms: [{ text: ${"word ".repeat(400)}}] }` }));
  await page.locator(".problem.error").click();
  await expect.poll(() => page.locator('[data-key="decks.rooms.cards.0"] :focus').count()).toBe(1);
  expect(await previewWords(page)).toContain("SaltMine");
});

test("the YAML view completes keys and values, and the form follows it", async () => {
  const page = await opened(theme());
  await choose(page, "YAML");
  await page.getByLabel("The theme as YAML").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("styl");
  await page.locator(".problem.error").waitFor();
  await page.getByRole("option", { name: "style" }).click();
  await page.getByRole("option", { name: "sewer" }).click();
  await choose(page, "Form");
  expect(await page.getByRole("radio", { name: "Sewer" }).isChecked()).toBe(true);
});

test("the YAML view mends a fault at a click, and Undo takes that back", async () => {
  const text = theme({ traps: "\n  1-3: Pit\n  5-6: Gas" });
  const page = await opened(text);
  await choose(page, "YAML");
  const button = page.locator(".cm-tooltip").getByRole("button", { name: "Write 4-6" });
  await expect
    .poll(
      async () => {
        await page.locator(".cm-lintRange-error").hover();
        return button.isVisible();
      },
      { interval: 600, timeout: 20_000 },
    )
    .toBe(true);
  await button.click();
  expect(await themeText(page)).toBe(text.replace("5-6", "4-6"));
  await press(page, "Undo");
  expect(await themeText(page)).toBe(text);
});

test("what the form cannot edit is said, and left as it was", async () => {
  const text = theme({ traps: "&shared [Pit, Gas]", specials: "*shared", treasure: "|\n  1-3 Coins\n  4-6 Pearls" });
  const page = await opened(text);
  await page.getByText("The form cannot edit this table").waitFor();
  await press(page, "Clear Traps");
  await page.getByText("Nothing was changed").waitFor();
  await field(page, "Treasure, as text").fill("1-5 Coins\n6 Pearls");
  await expect.poll(() => field(page, "Treasure, as printed").textContent()).toBe("1–5Coins6Pearls");
  expect(await themeText(page)).toBe(text.replace("1-3", "1-5").replace("4-6", "6"));
});

test("markup in a theme is only ever text", async () => {
  const markup = "<img src=x id=stray></svg><b>";
  const page = await opened(theme({ title: markup, traps: `["${markup}", Gas]` }));
  await expect.poll(() => previewWords(page)).toContain(markup.replaceAll(" ", ""));
  await unfold(page, "print");
  await field(page, "Margin").fill(markup);
  await page.locator(".problem", { hasText: markup }).waitFor();
  expect(await page.locator("#stray, b").count()).toBe(0);
  await page.getByRole("link", { name: "all dungeons" }).click();
  await page.getByRole("link", { name: markup }).waitFor();
});

test("every part can be leafed through and zoomed", async () => {
  const page = await visit();
  await press(page, /The Hollow Keep/);
  await page.getByRole("img", { name: "Table sheet, page 1 of 1" }).waitFor();
  for (const name of await page.getByRole("tablist", { name: "Part of the kit" }).getByRole("tab").allTextContents()) {
    await choose(page, name);
    await page.getByRole("img", { name: `${name}, page 1 of` }).waitFor();
  }
  await press(page, "Next page");
  const second = page.getByRole("img", { name: "Whole kit, page 2 of" });
  const { width } = await second.boundingBox();
  await press(page, "Zoom in");
  await expect.poll(async () => (await second.boundingBox()).width / width).toBeCloseTo(1.25, 1);
});

test("on a tablet, every control has a name and room for a finger, and nothing runs off the side", async () => {
  const page = await opened(STARTER, { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });
  await page.locator(".guess").first().waitFor();
  for (const tab of ["Form", "Preview"]) {
    await page.getByRole("tab", { name: tab }).tap();
    const faults = await page.locator(":is(button, input, select, textarea, a):visible").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
        const { width, height, right } = (control.closest("label") ?? control).getBoundingClientRect();
        const isSmall = Math.min(width, height) < 43.5 && !control.closest("p");
        return !name || isSmall || right > innerWidth ? `${name}: ${width} × ${height}` : [];
      }),
    );
    expect(faults).toEqual([]);
  }
  await expect.poll(() => previewWords(page)).toContain("SilverMine");
});

test("a search that is a table has rows of its own, and outlasts a change to its feature", async () => {
  const page = await opened(theme({ features: "\n  - { text: Desk, search: { 1-3: Ink, 4-6: Wax } }" }));
  await unfold(page, "quest");
  await page.locator('[data-key="features.0.search.1"] textarea').fill("Tallow");
  await field(page, "Feature 1").fill("Lectern");
  await expect.poll(() => themeText(page)).toContain("{ text: Lectern, search: { 1-3: Ink, 4-6: Tallow } }");
});
