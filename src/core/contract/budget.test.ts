// Tests of how a budget counts work, shares it with its parts, and polls the clock.
import { expect, test } from "vitest";
import { Budget } from "./budget.ts";

/** Spends one unit at a time until the budget ends, and returns how many units were spent. */
function drain(budget) {
  let steps = 1;
  while (budget.spend()) steps++;
  return steps;
}

test("a budget ends after exactly its work", () => {
  expect(drain(new Budget({ work: 2500 }))).toBe(2500);
});

test("a part ends at its own limit or its parent's, and its work counts against the parent", () => {
  const whole = new Budget({ work: 100 });
  expect(drain(whole.part(30))).toBe(30);
  expect([whole.work, whole.isSpent]).toEqual([30, false]);
  expect(drain(whole.part(500).part(400))).toBe(70);
  expect(whole.isSpent).toBe(true);
});

test("isOver is polled rarely, and once it is true the budget stays spent", () => {
  let polls = 0;
  const budget = new Budget({ isOver: () => ++polls === 3 });
  expect(drain(budget.part(1e9))).toBe(2001);
  expect([budget.spend(), budget.isSpent, polls]).toEqual([false, true, 3]);
});

test("a split divides the memory once, also from a part, and only shard 0 asks for the other shards", () => {
  for (const index of [0, 1]) {
    let requests = 0;
    const whole = new Budget({ bytes: 1200, shard: { index, count: 3 }, onSplit: () => requests++ });
    const part = whole.part(10);
    expect([part.shard, part.bytes]).toEqual([{ index, count: 3 }, 1200]);
    for (const budget of [part, part, whole, whole.part(10)]) budget.split();
    expect([whole.bytes, part.bytes, requests]).toEqual([400, 400, index === 0 ? 1 : 0]);
  }
});
