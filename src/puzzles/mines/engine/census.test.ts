import { expect, test } from "vitest";
import { Budget } from "../../../core/budget.ts";
import { count as countOf, range } from "../../../core/lists.ts";
import { minesAround } from "../field.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition } from "../testing.ts";
import { Board } from "./board.ts";
import { count } from "./survey.ts";

/** Holds a census to the layouts, and then each census that opening one of the cells leads to. */
function check(view, census, layouts, [cell, ...later]) {
  expect(Math.exp(census.logLayouts)).toBeCloseTo(layouts.length, 6);
  const errors = hiddenCells(view).map((hidden) => Math.abs(census.riskOf(hidden) - shareMined(layouts, hidden)));
  expect(Math.max(...errors)).toBeLessThan(1e-12);
  if (cell === undefined) return;
  census.suppose(cell, (outcomes) => {
    const numbers = new Set(layouts.filter((mined) => !mined[cell]).map((mined) => minesAround(view, mined, cell)));
    expect(outcomes).toHaveLength(numbers.size);
    for (const { chance, take } of outcomes) {
      const after = take();
      const left = layouts.filter(
        (mined) => !mined[cell] && minesAround(view, mined, cell) === census.board.need[cell],
      );
      expect(chance).toBeCloseTo(left.length / layouts.length, 10);
      check(view, after, left, later);
    }
  });
}

test("suppositions, one inside another, agree with brute force and leave the board as it was", () => {
  for (const seed of range(120)) {
    const view = smallPosition(`suppose ${seed}`, 12);
    const layouts = allLayouts(view);
    const census = count(new Board(view), new Budget());
    const [first, ...others] = hiddenCells(view);
    check(view, census, layouts, [others.at(-1), first]);
    const chance = countOf(layouts, (mined) => mined[first] && !mined[others[0]]) / layouts.length;
    expect(census.chanceOf([first], [others[0]])).toBeCloseTo(chance, 10);
    check(view, census, layouts, [first]);
    expect(census.board).toEqual(new Board(view));
  }
});
