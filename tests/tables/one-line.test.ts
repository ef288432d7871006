import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { nodeHost } from "../../src/node/index.js";
import { theme } from "../support/themes.js";

const warningsOf = async (keys) =>
  (await check({ file: "t.yaml", content: theme(keys) }, nodeHost, { only: [] })).diagnostics.map(
    ({ message, hints }) => [message, ...hints].join(": "),
  );

test.each([
  ["1-4 Pit, 5-6 Gas", "this is one entry, though it looks like 2"],
  ["\n  - 1-2 Pit; 3-5 Gas; 6 Net", "this is one entry, though it looks like 3"],
  ["[1-2 Pit, Gas, 3-4 Net]", "this entry has no range"],
])("ranges that will print as text get a warning: %j", async (traps, said) => {
  expect(await warningsOf({ traps })).toEqual([expect.stringContaining(said)]);
});

test.each(["2-8 darts, 1-4 spears", '"1-4 Pit, 5-6 Gas"', "[1-4 darts, Gas, 2-8 spears]"])(
  "counts and quoted text get none: %j",
  async (traps) => expect(await warningsOf({ traps })).toEqual([]),
);

test.each([
  ["2d8", 'add d8 to "dice", or take'],
  ["d100", 'add d10 to "dice", or take'],
  ["d44", "dice: take this table's die"],
])("a table on %s is told only of a die that can be owned", async (die, said) => {
  expect(await warningsOf({ dice: "[d4, d6]", traps: `{ die: ${die}, entries: [Pit, Gas] }` })).toEqual([
    expect.stringContaining(said),
  ]);
});
