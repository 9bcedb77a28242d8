// Finds out why no layout fits a board. Either some clues conflict with each other, or they disagree with the mine
// count. A minimal set of conflicting clues (a minimal unsatisfiable subset) is found with one binary search for each
// clue in it. Hints use this too: they assume a mine on a safe cell, and show the conflict that follows.

import type { Budget } from "../../../core/contract/budget.ts";
import { sumBy } from "../../../core/util/lists.ts";
import type { ClueBoard } from "./clue-board.ts";
import { interiorCellCount } from "./exact-odds.ts";
import { LayoutCounter } from "./layout-counter.ts";
import { cluesByComponent } from "./odds.ts";

/**
 * Finds a subset of `clues` that cannot all be met, and from which no clue can be left out. Earlier clues are
 * preferred. If the budget runs out, the subset may be larger than necessary. Returns undefined if all the clues can be
 * met, or if the budget ran out before any conflict was found.
 */
export function findMinimalConflict(counter: LayoutCounter, clues: readonly number[]): number[] | undefined {
  const needed: number[] = [];
  const empty = counter.checkpoint();
  const hasConflict = (length: number): boolean => {
    const component = counter.countComponent([...clues.slice(0, length), ...needed]);
    counter.rollback(empty);
    return component?.weights.length === 0;
  };
  let enough = Math.min(1, clues.length);
  for (; !hasConflict(enough); enough = Math.min(2 * enough, clues.length)) {
    if (enough === clues.length || counter.budget.isSpent) return undefined;
  }
  // The first `enough` clues, together with `needed`, have a conflict. Find the shortest prefix for which that is true.
  // Its last clue is needed too.
  while (enough > 0 && !counter.budget.isSpent) {
    for (let tooFew = -1; enough - tooFew > 1; ) {
      const middle = (tooFew + enough) >> 1;
      if (hasConflict(middle)) enough = middle;
      else tooFew = middle;
    }
    if (enough > 0) needed.push(clues[--enough]);
  }
  return [...clues.slice(0, enough), ...needed].sort((a, b) => a - b);
}

/**
 * The fewest and the most mines that the clues allow in the unknown cells. Returns undefined if the budget runs out.
 */
export function mineCountRange(board: ClueBoard, budget: Budget): { least: number; most: number } | undefined {
  const counter = new LayoutCounter(board, budget);
  const counted = cluesByComponent(board).map((clues) => counter.countComponent(clues));
  const components = counted.filter((component) => component !== undefined);
  if (components.length < counted.length) return undefined;
  const least = sumBy(components, ({ minMines }) => minMines);
  return {
    least,
    most: components.reduce(
      (sum, { weights }) => sum + weights.length - 1,
      least + interiorCellCount(board, components),
    ),
  };
}
