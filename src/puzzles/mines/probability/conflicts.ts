// Why a board has no layout: a few clues that cannot all be met, or the mine count.
import type { Budget } from "../../../core/budget.ts";
import type { ClueBoard } from "./clue-board.ts";
import { interiorCellCount } from "./exact-odds.ts";
import { LayoutCounter } from "./layout-counter.ts";
import { cluesByComponent } from "./odds.ts";

/**
 * Some of these clues that cannot all be met, though any fewer of them could; earlier clues are preferred. If the budget
 * ends first there may be some to spare. Nothing if all can be met, or that could not be told.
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
  // With those needed, the first `enough` clues clash. The last of the shortest such run is needed too.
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

/** The fewest and most mines that the unknown cells can hold, by the clues. Nothing if that could not be told. */
export function mineCountRange(board: ClueBoard, budget: Budget): { least: number; most: number } | undefined {
  const counter = new LayoutCounter(board, budget);
  const counted = cluesByComponent(board).map((clues) => counter.countComponent(clues));
  const components = counted.filter((component) => component !== undefined);
  if (components.length < counted.length) return undefined;
  const least = components.reduce((sum, { minMines }) => sum + minMines, 0);
  return {
    least,
    most: components.reduce(
      (sum, { weights }) => sum + weights.length - 1,
      least + interiorCellCount(board, components),
    ),
  };
}
