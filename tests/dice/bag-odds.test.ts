import { expect, test } from "vitest";
import { drawsPerEvent } from "../../src/dice/bag-odds.js";

const RESTOCK = { count: 1, trigger: 1 };

test("the default bag fires each kind every 19.93 draws", () => {
  const [monsters, traps] = drawsPerEvent([{ count: 5, trigger: 3 }, { count: 5, trigger: 3 }, RESTOCK], 8);
  expect([monsters.toFixed(2), traps.toFixed(2)]).toEqual(["19.93", "19.93"]);
});

test("a kind that fires early starves one that fires late", () => {
  const [monsters, traps] = drawsPerEvent([{ count: 5, trigger: 2 }, { count: 6, trigger: 6 }, RESTOCK], 8);
  expect([monsters.toFixed(2), Math.round(traps)]).toEqual(["8.29", 845]);
});
