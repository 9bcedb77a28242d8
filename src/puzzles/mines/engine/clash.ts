// Why a board has no layout: a few clues that cannot all be met, or the mine count.
import type { Budget } from "../../../core/budget.ts";
import type { Board } from "./board.ts";
import { interiorOf } from "./census.ts";
import { Counter } from "./counter.ts";
import { separateClues } from "./survey.ts";

/**
 * Some of these clues that cannot all be met, though any fewer of them could; earlier clues are preferred. If the budget
 * ends first there may be some to spare. Nothing if all can be met, or that could not be told.
 */
export function findClash(counter: Counter, clues: readonly number[]): number[] | undefined {
  const needed: number[] = [];
  const empty = counter.mark();
  const clashes = (length: number): boolean => {
    const region = counter.weigh([...clues.slice(0, length), ...needed]);
    counter.release(empty);
    return region?.weights.length === 0;
  };
  let enough = Math.min(1, clues.length);
  for (; !clashes(enough); enough = Math.min(2 * enough, clues.length)) {
    if (enough === clues.length || counter.budget.isSpent) return undefined;
  }
  // With those needed, the first `enough` clues clash. The last of the shortest such run is needed too.
  while (enough > 0 && !counter.budget.isSpent) {
    for (let tooFew = -1; enough - tooFew > 1; ) {
      const middle = (tooFew + enough) >> 1;
      if (clashes(middle)) enough = middle;
      else tooFew = middle;
    }
    if (enough > 0) needed.push(clues[--enough]);
  }
  return [...clues.slice(0, enough), ...needed].sort((a, b) => a - b);
}

/** The fewest and most mines that the unknown cells can hold, by the clues. Nothing if that could not be told. */
export function roomForMines(board: Board, budget: Budget): { least: number; most: number } | undefined {
  const counter = new Counter(board, budget);
  const weighed = separateClues(board).map((clues) => counter.weigh(clues));
  const regions = weighed.filter((region) => region !== undefined);
  if (regions.length < weighed.length) return undefined;
  const least = regions.reduce((sum, { low }) => sum + low, 0);
  return {
    least,
    most: regions.reduce((sum, { weights }) => sum + weights.length - 1, least + interiorOf(board, regions)),
  };
}
