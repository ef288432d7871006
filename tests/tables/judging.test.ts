import { describe, expect, test } from "vitest";
import { checked, summarise, theme, withFiles } from "../support/themes.js";
import { read, workbook } from "./support.js";

const FOUR = "d4: 1 Tar | 2 Oakum | 3 Rope | 4 Pitch";
const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("a table is judged as a whole", () => {
  test.each([
    ["numbers with a nought", "01 Tar\n02 Oakum\n03 Rope\n04 Pitch", FOUR],
    ["bare numbers that cover a die", "1 Tar\n2 Oakum\n3 Rope\n4 Pitch", FOUR],
    [
      "counts among other entries",
      "2d6 nails\nA fid\n1 keg of tar\n2 oars",
      "2d6 nails | A fid | 1 keg of tar | 2 oars",
    ],
    ["spans that are counts", "1-4 rats\n2-8 gulls\n3-6 crabs", "1-4 rats | 2-8 gulls | 3-6 crabs"],
    ["spans that cover a die", "1-2 rats\n3-4 gulls", "d4: 1-2 rats | 3-4 gulls"],
    [
      "a numbered list that fits no die",
      "1. Tar\n2. Oakum\n3. Rope\n4. Pitch\n5. Wax",
      "Tar | Oakum | Rope | Pitch | Wax",
    ],
    [
      "short lines, wrapped",
      "Hold\nd2 Find\n1 Tar in a\nwide tub with\nno lid.\n2 Oakum that\nis still\nwet.",
      "d2: 1 Tar in a wide tub with no lid. | 2 Oakum that is still wet.",
    ],
    [
      "a name over its detail",
      "1. Tar\nIt burns well.\n2. Oakum\nIt stops a leak.",
      "d2: 1 Tar: It burns well. | 2 Oakum: It stops a leak.",
    ],
    [
      "a list within an entry",
      "1. Tar, either\n   1. hot or\n   2. cold\n2. Oakum",
      "d2: 1 Tar, either 1. hot or 2. cold | 2 Oakum",
    ],
    ["columns copied across", "1 Tar 3 Rope\n2 Oakum 4 Pitch", "1 Tar 3 Rope | 2 Oakum 4 Pitch"],
    [
      "columns copied across, under a die",
      "d6 Find\n1 Tar 4 Pitch\n2 Oakum 5 Wax\n3 Rope 6 Lead",
      "d6: 1 Tar | 2 Oakum | 3 Rope | 4 Pitch | 5 Wax | 6 Lead",
    ],
    ["columns copied down", "d4\n1\n2\n3\n4\nTar\nOakum\nRope\nPitch", FOUR],
    ["a list with no line ends", "1. Tar 2. Oakum 3. Rope 4. Pitch", FOUR],
    ["a heading that comes again on a new page", "d4 Find\n1. Tar\n2. Oakum\nd4 Find\n3. Rope\n4. Pitch", FOUR],
    [
      "wrapped sentences with no numbers",
      "A keg of tar that has been\nleft open.\nSome oakum, picked by a\nprisoner long ago.",
      "A keg of tar that has been left open. | Some oakum, picked by a prisoner long ago.",
    ],
    ["lines under dice that are added", "2d2\nTar\nOakum\nRope", "2d2: Tar | Oakum | Rope"],
  ])("%s", async (_, content, expected) => {
    const { table, said } = await read("a.txt", content);
    expect([table, said]).toEqual([expected, []]);
  });

  test.each([
    [
      "its number again",
      "Roll,Item\n1,1. Tar\n2,2: Oakum\n3,3) Rope\n4,4 pins",
      "d4: 1 Tar | 2 Oakum | 3 Rope | 4 4 pins",
    ],
    ["a row for each face", "d4,Item\n1,Tar\n2,Tar\n3,Rope\n4,Tar", "d4: 1-2 Tar | 3 Rope | 4 Tar"],
    ["an index beside weights", "No.,Item,Weight\n1,Tar,3\n2,Oakum,1", "3× Tar | Oakum"],
    ["chances beside rolls", "d4,Item,Chance\n1-3,Tar,75%\n4,Oakum,25%", "d4: 1-3 Tar | 4 Oakum"],
    ["weights in pounds", "Item,Weight\nTar,3 lb\nOakum,1 lb", "Tar. Weight: 3 lb | Oakum. Weight: 1 lb"],
    ["a column of levels", "Level,Monster\n1,Rat\n3,Ogre\n7,Wyrm", "Level: 1. Rat | Level: 3. Ogre | Level: 7. Wyrm"],
    ["counts that are spans", "Number,Monster\n1-4,rats\n2-8,gulls", "1-4 rats | 2-8 gulls"],
    ["rows sorted by name", "Item,d4\nOakum,4\nTar,1-3", "d4: 1-3 Tar | 4 Oakum"],
    ["open ends", "2d6,Mood\n3 or less,Sour\n4-11,Calm\n12 or more,Glad", "2d6: 2-3 Sour | 4-11 Calm | 12 Glad"],
    [
      "thirds that read across",
      "1,Tar,2,Oakum,3,Rope\n4,Pitch,5,Wax,6,Lead",
      "d6: 1 Tar | 2 Oakum | 3 Rope | 4 Pitch | 5 Wax | 6 Lead",
    ],
    ["a short die beside a long one", "d2,d4,Find\n1,1,Tar\n,2,Oakum\n2,3,Rope\n,4,Pitch", FOUR],
    ["a table in two parts", "d4,Find\n1,Tar\n2,Oakum\n\nd4,Find\n3,Rope\n4,Pitch", FOUR],
    [
      "details and bare values",
      "d2,Name,DC,Effect\n1,Darts,12,One wound\n2,Gas,—,Sleep.",
      "d2: 1 Darts. DC: 12. One wound | 2 Gas: Sleep.",
    ],
    ["two rows of headings", "Goods,Values\nItem,Weight\nTar,3E+00\nWax,1E+00", "3× Tar | Wax"],
    ["a price before the name", "Cost,Item\n2 gp,Tar\n5 gp,Wax", "Cost: 2 gp. Tar | Cost: 5 gp. Wax"],
    ["headings over numbers", "purse,lunch\n2 gp,A bun\n5 gp,Tea", "2 gp. lunch: A bun | 5 gp. lunch: Tea"],
  ])("cells with %s", async (_, content, expected) => {
    const { table, said } = await read("a.csv", content);
    expect([table, said]).toEqual([expected, []]);
  });

  test.each([
    [
      "a.txt",
      "1 Rat\n2 Gulls\n3 Crabs\n4 Eels",
      "d4: 1 Rat | 2 Gulls | 3 Crabs | 4 Eels",
      /^warning 1: .*taken for rolls/,
      "literal: true",
      "1 Rat | 2 Gulls | 3 Crabs | 4 Eels",
    ],
    [
      "a.txt",
      "1 rat\n2 gulls\n3 crabs\n4 eels",
      "1 rat | 2 gulls | 3 crabs | 4 eels",
      /^warning 1: .*print as text/,
      "die: d4",
      "d4: 1 rat | 2 gulls | 3 crabs | 4 eels",
    ],
    [
      "a.csv",
      "d2,d4,Find\n1,1-3,Tar\n2,4,Oakum",
      "d2: 1 Tar | 2 Oakum",
      /^warning 1: .*"d2" are used/,
      "die: d4",
      "d4: 1-3 Tar | 4 Oakum",
    ],
    [
      "a.csv",
      "Item,Cost,Weight\nTar,2,3\nWax,1,1",
      "3× Tar. Cost: 2 | Wax. Cost: 1",
      /^warning 1: .*how likely/,
      "column: [Item, Cost, Weight]",
      "Tar. Cost: 2. Weight: 3 | Wax. Cost: 1. Weight: 1",
    ],
    [
      "a.csv",
      "Fish,Sauce\nCod,Dill\nEel,Mint",
      "Fish: Sauce | Cod: Dill | Eel: Mint",
      /^warning 1: .*taken for an entry/,
      "headings: yes",
      "Cod. Sauce: Dill | Eel. Sauce: Mint",
    ],
    [
      "a.csv",
      "Ship's stores\nA keg\nAn oar\n2d6 nails",
      "Ship's stores | A keg | An oar | 2d6 nails",
      /^warning 1: .*taken for an entry/,
      "headings: yes",
      "A keg | An oar | 2d6 nails",
    ],
    [
      "a.txt",
      "STORES\nTar\nOakum\nRope",
      "STORES | Tar | Oakum | Rope",
      /^warning 1: .*taken for an entry/,
      "headings: yes",
      "Tar | Oakum | Rope",
    ],
    [
      "a.md",
      "Tar\nA keg\nAn oar\nA fid",
      "Tar | A keg | An oar | A fid",
      /^warning 1: .*taken for an entry/,
      "headings: no",
      "Tar | A keg | An oar | A fid",
    ],
    [
      "a.csv",
      "Cod,Dill\nAn eel,Mint\nA crab,Lime",
      "An eel. Dill: Mint | A crab. Dill: Lime",
      /^warning 1: .*taken for headings/,
      "headings: no",
      "Cod: Dill | An eel: Mint | A crab: Lime",
    ],
    [
      "a.md",
      "## Cheap\n- Tar\n- Wax\n## Dear\n- Silk\n- Myrrh",
      "Tar | Wax | Silk | Myrrh",
      /^warning 1: .*read as one: 1 "Cheap", 2 "Dear"/,
      "table: Dear",
      "Silk | Myrrh",
    ],
  ])("two readings of %s: %s", async (name, content, first, doubt, keys, second) => {
    const [guessed, picked] = [await read(name, content), await read(name, content, keys)];
    expect([guessed.table, guessed.said]).toEqual([first, saying(doubt)]);
    expect(guessed.said[0]).toContain(keys === "die: d4" && name === "a.txt" ? '"d4"' : keys);
    expect([picked.table, picked.said]).toEqual([second, []]);
  });

  test.each([
    [
      "a.txt",
      "My finds.\nUse them well.\n\n1. Tar\n2. Oakum\n3. Rope\n4. Pitch\n\nThanks for reading!",
      /^warning 1: "My finds.".*line 2/,
      /^warning 9: "Thanks/,
    ],
    ["a.txt", "1. Tar\n2. Oakum\n47\n3. Rope\n4. Pitch", /^warning 3: "47"/],
    [
      "a.csv",
      "d4,Item\n1,Tar\n2,Oakum\nRare,\n3,Rope\n4,Pitch\n,Reroll a 4 at night",
      /^warning 4: "Rare"/,
      /^warning 7: "Reroll/,
    ],
    [
      "a.md",
      "1. Light a lamp\n2. Go down\n\n| d4 | Find |\n|-|-|\n| 1 | Tar |\n| 2 | Oakum |\n| 3 | Rope |\n| 4 | Pitch |",
      /^warning 1: .*number 2 is read/,
    ],
  ])("what %s has besides its rows is reported: %s", async (name, content, ...patterns) => {
    const { table, said } = await read(name, content);
    expect([table, said.sort()]).toEqual([FOUR, saying(...patterns)]);
  });

  test.each([
    ["a.csv", "Item,Weight\nTar,3\nWax,1\nSum,4", "3× Tar | Wax", /^warning 4: .*total/],
    [
      "a.txt",
      "d2 Sight\n1 A crew of\n2 men and a boy\n2 A gull",
      "d2: 1 A crew of 2 men and a boy | 2 A gull",
      /^warning 3: .*another line has its number/,
    ],
    ["a.txt", "1. Tar\nOakum\n2. Rope", "d2: 1 Tar Oakum | 2 Rope", /^warning 2: .*part of the entry above/],
    ["a.txt", "1. Tar\n2. Oakum\n2. Rope", "Tar | Oakum | Rope", /^warning 3: .*out of order/],
    ["a.csv", "1d2+1d3,Find\n1-3,Tar\n4,Wax", "d4: 1-3 Tar | 4 Wax", /^warning 1: .*cannot print a roll of "1d2\+1d3"/],
    ["a.txt", "d6 Find\n1 Tar\n2 Oakum\n4 Rope\n5 Pitch\n6 Wax", "", /^error 4: .*no result for 3/],
    ["a.csv", "Roll,Mood\n−1,Sour\n0,Calm\n+1,Glad", "", /^error 2: −1 cannot be rolled/],
    ["a.txt", "-1 Sour\n0 Calm\n1 Glad", "", /^error 1: -1 cannot be rolled/],
  ])("a doubt about %s has its line: %s", async (name, content, expected, pattern) => {
    const { table, said } = await read(name, content);
    expect([table, said]).toEqual([expected, saying(pattern)]);
  });
});

describe("several tables in a file", () => {
  const rows = (one, two) => [
    [1, one],
    [2, two],
  ];
  const html = (title, one, two) => `<h2>${title}</h2><table><tr><td>1<td>${one}<tr><td>2<td>${two}</table>`;
  const results = (one, two) => rows(one, two).map(([n, text]) => ({ range: [n, n], text }));
  test.each([
    [
      "a.md",
      "# Ship\n\nA few words.\n\n## Deck\n\n| d2 | Find |\n|-|-|\n| 1 | Rope |\n| 2 | Wax |\n\n**Hold**\n\n| d2 | Find |\n|-|-|\n| 1 | Tar |\n| 2 | Oakum |",
    ],
    ["a.md", "## d2 Deck\n- Rope\n- Wax\n## d2 Hold\n- Tar\n- Oakum"],
    ["a.txt", "Deck\n1. Rope\n2. Wax\n\nHold\n1. Tar\n2. Oakum"],
    ["a.txt", "d2 Deck\n1 Rope\n2 Wax\nd2 Hold\n1 Tar\n2 Oakum"],
    ["a.csv", "Deck,\nd2,Find\n1,Rope\n2,Wax\n,\nHold,\nd2,Find\n1,Tar\n2,Oakum"],
    ["a.csv", "d2,Deck,,d2,Hold\n1,Rope,,1,Tar\n2,Wax,,2,Oakum"],
    ["a.csv", "Deck\nItem,Weight\nRope,1\nWax,1\n\nHold\nItem,Weight\nTar,1\nOakum,1"],
    ["a.html", html("Deck", "Rope", "Wax") + html("Hold", "Tar", "Oakum")],
    [
      "a.json",
      JSON.stringify([
        { name: "Deck", results: results("Rope", "Wax") },
        { name: "Hold", results: results("Tar", "Oakum") },
      ]),
    ],
    ["a.xlsx", workbook({ Deck: rows("Rope", "Wax"), Hold: rows("Tar", "Oakum") })],
  ])("%s lists them, and gives one by title or by number: %s", async (name, content) => {
    expect((await read(name, content)).said).toEqual(
      saying(/^error 1: .*2 tables: 1 "(d2 )?Deck", 2 "(d2 )?Hold".*table: Hold/),
    );
    for (const keys of ["table: hold", "table: 2"]) {
      const { rows: found, said } = await read(name, content, keys);
      expect([found.map(({ text }) => text), said]).toEqual([["Tar", "Oakum"], []]);
    }
    expect((await read(name, content, "table: Hodl")).said).toEqual(
      saying(/^error 1: .*no table "Hodl".*did you mean "Hold"/),
    );
  });

  test("a block is read as a file is", async () => {
    const block = "\n    Deck\n    1. Rope\n    2. Wax\n\n    Hold\n    1. Tar\n    2. Oakum";
    const { diagnostics } = await checked(
      theme({ treasure: `\n  table: Deck\n  entries: |${block}`, traps: `|${block}` }),
    );
    expect(diagnostics.map(({ line, column }) => [line, column])).toEqual([[12, 5]]);
  });

  test("a table among the furniture is still furniture", async () => {
    expect(summarise((await checked(theme({ features: "{ Table: 3, Chair: 1 }" }))).tables.features)).toBe(
      "d4: 1-3 Table | 4 Chair",
    );
  });
});

test("columns are printed in the order that is asked for, and the rest are accounted for", async () => {
  const source = withFiles(theme({ traps: "{ file: a.csv, column: [Effect, 2] }" }), {
    "a.csv": "d2,Name,DC,Effect\n1,Darts,12,A wound\n2,Gas,9,Sleep",
  });
  const { tables, diagnostics, passedOver } = await checked(source);
  expect([summarise(tables.traps), diagnostics]).toEqual(["d2: 1 A wound: Darts | 2 Sleep: Gas", []]);
  expect(passedOver.filter(({ as }) => as === "column")).toMatchObject([
    { text: "12", file: "a.csv", line: 2, column: 9 },
    { text: "9", line: 3 },
  ]);
});

test("an entry with a full stop in it is no file's name, and YAML is known without one", async () => {
  const { tables } = await checked(theme({ traps: "[A pit. It is deep]" }));
  expect(summarise(tables.traps)).toBe("d4: 1-4 A pit. It is deep");
  const { said } = await read("omens.txt", "rows:\n  - from: 1\n    says: A crow\n");
  expect(said).toEqual([expect.stringContaining("it is YAML")]);
});
