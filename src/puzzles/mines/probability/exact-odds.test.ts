// Tests that exact odds stay right when cells are opened hypothetically, by comparing them with brute force.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { count, range } from "../../../core/util/lists.ts";
import { minesAround } from "../cells.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition } from "../testing.ts";
import { ClueBoard } from "./clue-board.ts";
import { computeExactOdds } from "./odds.ts";

/** Compares the odds with the layouts. Then it opens the listed cells in turn, and does the same for each outcome. */
function check(view, odds, layouts, [cell, ...later]) {
  expect(Math.exp(odds.logLayouts)).toBeCloseTo(layouts.length, 6);
  const errors = hiddenCells(view).map((hidden) => Math.abs(odds.riskOf(hidden) - shareMined(layouts, hidden)));
  expect(Math.max(...errors)).toBeLessThan(1e-12);
  if (cell === undefined) return;
  odds.withCellOpened(cell, (outcomes) => {
    const numbers = new Set(layouts.filter((mined) => !mined[cell]).map((mined) => minesAround(view, mined, cell)));
    expect(outcomes).toHaveLength(numbers.size);
    for (const { chance, reveal } of outcomes) {
      const after = reveal();
      const left = layouts.filter((mined) => !mined[cell] && minesAround(view, mined, cell) === odds.board.need[cell]);
      expect(chance).toBeCloseTo(left.length / layouts.length, 10);
      check(view, after, left, later);
    }
  });
}

test("nested hypothetical openings agree with brute force and leave the board unchanged", () => {
  for (const seed of range(120)) {
    const view = smallPosition(`suppose ${seed}`, 12);
    const layouts = allLayouts(view);
    const odds = computeExactOdds(new ClueBoard(view), new Budget());
    const [first, ...others] = hiddenCells(view);
    check(view, odds, layouts, [others.at(-1), first]);
    const chance = count(layouts, (mined) => mined[first] && !mined[others[0]]) / layouts.length;
    expect(odds.chanceOf([first], [others[0]])).toBeCloseTo(chance, 10);
    check(view, odds, layouts, [first]);
    expect(odds.board).toEqual(new ClueBoard(view));
  }
});
