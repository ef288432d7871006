import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { theme } from "../support/themes.js";
import { workbook } from "../tables/support.js";
import {
  drop,
  field,
  keptText,
  openText,
  paste,
  press,
  rowsOf,
  temporaryFolder,
  undo,
  unfold,
  useBrowser,
  wordsOf,
} from "./support.js";

const visit = useBrowser();
const EMPTY = theme({ encounters: "", traps: "", treasure: "", specials: "" });

async function opened(text = EMPTY) {
  const page = await visit();
  await openText(page, text);
  await field(page, "Title").waitFor();
  return page;
}

async function dropFile(page, name, content, selector) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, content);
  await drop(page, [file], selector);
}

test("rolls that are typed make their die, counts stay words, and a gap is filled", async () => {
  const page = await opened(theme({ encounters: "", traps: "", specials: "{ 1-3: Well, 5-6: Stair }" }));
  await field(page, "Add to Traps").focus();
  await page.keyboard.type("1-2 Pit\n3-4 Gas\n5-6 Darts\n");
  await expect.poll(() => rowsOf(page, "traps")).toEqual(["1-2 Pit", "3-4 Gas", "5-6 Darts"]);
  await expect.poll(() => page.locator("#traps .die").textContent()).toBe("d6");
  await field(page, "Add to Encounters").focus();
  await page.keyboard.type("1-4 rats\n2-8 goblins\n");
  await expect.poll(() => rowsOf(page, "encounters")).toEqual(["1 1-4 rats", "2+ 2-8 goblins"]);
  await press(page, "Clear Encounters");
  await field(page, "Add to Encounters").focus();
  await page.keyboard.type("2-6 Rats\n7-12 Ogre");
  await press(page, "roll them on 2d6");
  await expect.poll(() => page.locator("#encounters .die").textContent()).toBe("2d6 + tally");
  await field(page, "Add to Specials").focus();
  await page.keyboard.type("4 Old shrine\n");
  await expect.poll(() => rowsOf(page, "specials")).toEqual(["1-3 Well", "4 Old shrine", "5-6 Stair"]);
});

test("a heading over a plain list is asked about, and the answer is not kept for the next paste", async () => {
  const page = await opened();
  const isHeading = page.getByLabel("The first row is headings");
  await paste(page, "Add to Traps", "Nasty surprises\nA pit\nA dart\nA net");
  await isHeading.check();
  await isHeading.uncheck();
  await page.getByRole("button", { name: "Add 4 entries" }).waitFor();
  await isHeading.check();
  await press(page, "Add 3 entries");
  await expect.poll(() => wordsOf(page, "traps")).toEqual(["A pit", "A dart", "A net"]);

  await paste(page, "Add to Traps", "Gas\nA snare\nA blade\nA bell");
  await press(page, "Add 4 entries");
  await expect.poll(async () => (await wordsOf(page, "traps")).slice(2, 5)).toEqual(["A net", "Gas", "A snare"]);
  await undo(page);
  await expect.poll(() => wordsOf(page, "traps")).toEqual(["A pit", "A dart", "A net"]);
});

test("columns are shown first, and a weight can be pounds", async () => {
  const page = await opened();
  const cells = "Item\tWeight\tShop\nRope\t5\tQuay\nLamp\t1\tMarket";
  await paste(page, "Add to Treasure", cells);
  await page.keyboard.press("Escape");
  expect(await keptText(page)).toBe(EMPTY);
  await page.keyboard.press("ControlOrMeta+v");
  expect(await field(page, "What Weight is").inputValue()).toBe("weight");
  await field(page, "What Weight is").selectOption("text");
  await field(page, "What Shop is").selectOption("left out");
  await press(page, "Add 2 entries");
  await expect.poll(() => rowsOf(page, "treasure")).toEqual(["1–2 Rope. Weight: 5", "3–4 Lamp. Weight: 1"]);

  await paste(page, "Add to Treasure", "Found in the well.\nRoll once.\n\n1-3 Coins\n4 A key");
  expect(await field(page, "Passed over").textContent()).toContain("Found in the well.");
  await field(page, "Entries there now").selectOption("Replace them");
  await press(page, "Replace Treasure");
  await expect.poll(() => rowsOf(page, "treasure")).toEqual(["1-3 Coins", "4 A key"]);
  await undo(page);
  await expect.poll(() => wordsOf(page, "treasure")).toEqual(["Rope. Weight: 5", "Lamp. Weight: 1"]);
});

test("the clipboard's HTML is used, unless it only colours the text", async () => {
  const page = await opened();
  const table = "<table><tr><th>d4<th>Trap<tr><td>1-3<td><b>Pit</b><br>Deep<tr><td>4<td>Gas</table>";
  await paste(page, "Add to Traps", "d4\nTrap\n1-3\nPit\nDeep\n4\nGas", table);
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => rowsOf(page, "traps")).toEqual(["1-3 **Pit** Deep", "4 Gas"]);

  const lines = ["| Place |", "|---|", "| Well |", "| Stair |"];
  await paste(
    page,
    "Add to Specials",
    lines.join("\n"),
    lines.map((line) => `<div><span>${line}</span></div>`).join(""),
  );
  await press(page, "Add 2 entries");
  expect(await wordsOf(page, "specials")).toEqual(["Well", "Stair"]);

  await paste(page, "Add to Treasure", "food,tools\na pear,an awl\na bun,a file");
  await page.getByLabel("The first row is headings").check();
  await field(page, "What food is").selectOption("left out");
  await press(page, "Add 2 entries");
  expect(await wordsOf(page, "treasure")).toEqual(["an awl", "a file"]);
});

test("a dropped workbook fills several tables, and JSON and HTML the one that they are dropped on", async () => {
  const page = await opened();
  const sheets = {
    Traps: [
      ["d2", "Trap"],
      [1, "Pit"],
      [2, "Gas"],
    ],
    Loot: [
      ["Item", "Chance"],
      ["Coins", 3],
      ["A key", 1],
    ],
  };
  await dropFile(page, "notes.xlsx", workbook(sheets));
  await press(page, "Take it, and then another");
  await press(page, "Add 2 entries");
  await expect.poll(() => rowsOf(page, "traps")).toEqual(["1 Pit", "2 Gas"]);
  await expect.poll(() => rowsOf(page, "treasure")).toEqual(["1–3 Coins", "4 A key"]);

  const results = [
    { text: "Well", range: [1, 3] },
    { text: "Stair", range: [4, 4] },
  ];
  const json = JSON.stringify({ name: "Odds and ends", formula: "1d4", results });
  await dropFile(page, "export.json", json, "#specials");
  await press(page, "Add 2 entries");
  await expect.poll(() => rowsOf(page, "specials")).toEqual(["1-3 Well", "4 Stair"]);
  await unfold(page, "quest");
  await paste(page, "Add to Lairs", json);
  await press(page, "Add 2 entries");
  await dropFile(page, "page.html", "<h1>Beasts</h1><ul><li>Rats<li>Bats</ul>", "#encounters");
  await page.getByLabel("Go on reading it from the file").check();
  await press(page, "Add 2 entries");
  await expect.poll(() => field(page, "Encounters, as printed").textContent()).toBe("1Rats2+Bats (B)");

  await dropFile(page, "book.pdf", "%PDF-1.7");
  await page.getByText("It is a PDF, which Delvepress does not read").waitFor();
});

test("through any run of keys, each letter goes to the row that has the keyboard, and the text follows", async () => {
  const page = await opened(theme({ traps: "{ 1-4: Pit, 5-12: Gas, 13-20: Net }" }));
  const keys = fc.constantFrom(
    "x",
    "x",
    "Alt+ArrowDown",
    "Alt+ArrowUp",
    "Enter",
    "ControlOrMeta+z",
    "ControlOrMeta+z",
    "ControlOrMeta+y",
  );
  const focused = () => page.locator("#traps .entry:has(textarea:focus)").getAttribute("data-line");
  const byLine = () =>
    page
      .locator("#traps .entry:not(.open)")
      .evaluateAll((rows) => rows.map((row) => [row.dataset.line, row.querySelector("textarea").value]))
      .then(Object.fromEntries);
  await field(page, "Trap 2").press("End");
  for (const key of fc.sample(keys, { seed: 1, numRuns: 70 })) {
    const [line, before] = [await focused(), await byLine()];
    await page.keyboard.press(key);
    if (key !== "Enter") expect(await focused()).toBe(line);
    if (key === "x") expect(await byLine()).toEqual({ ...before, [line]: `${before[line] ?? ""}x` });
    const written = /^traps:.*/.exec(await keptText(page))[0].match(/(?<=\d: )\w+/g);
    expect(await wordsOf(page, "traps")).toEqual(written);
  }
});
