// Estimates the chance of surviving the next few clicks, with a depth-limited expectimax search. At each click it tries
// a few of the safest frontier cells and one interior cell, and averages over the numbers that each could show.
// `next-click-safety.ts` evaluates the last click.
import { NO_CELL } from "../../../core/util/grid.ts";
import { BIT_COUNT } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";
import { isDead, nextClickSafety } from "./next-click-safety.ts";

/**
 * How many frontier cells are tried at each click. If that many are certainly safe, they last to the end of the search,
 * so the position is scored as 1.
 */
const BRANCHING = 3;
const SCAN_WORK = 0.004;

/**
 * Scores a cell as its safety times the mean value of the positions that it leads to. Returns 0 if the cell is dead, or
 * as soon as its score cannot exceed `threshold`.
 */
export function expectedSurvival(
  odds: ExactOdds,
  cell: number,
  threshold: number,
  evaluate: (after: ExactOdds) => number,
): number {
  let upperBound = 1 - odds.riskOf(cell);
  if (upperBound <= threshold) return 0;
  return odds.withCellOpened(cell, (outcomes) => {
    if (outcomes.length < 2) return 0;
    for (const { chance, reveal } of outcomes) {
      upperBound -= chance * (1 - evaluate(reveal()));
      if (upperBound <= threshold) return 0;
    }
    return upperBound;
  });
}

/** Lists the safest frontier cells that are not dead, safest first. There are at most `BRANCHING` of them. */
function safestLiving(odds: ExactOdds): number[] {
  const { risks, components } = odds;
  const safest: number[] = [];
  for (const { order } of components) {
    for (const cell of order.cells) {
      if (risks[cell] >= (safest.length < BRANCHING ? 1 : risks[safest[BRANCHING - 1]]) || isDead(odds, cell)) continue;
      let to = Math.min(safest.length, BRANCHING - 1);
      for (; to > 0 && risks[safest[to - 1]] > risks[cell]; to--) safest[to] = safest[to - 1];
      safest[to] = cell;
    }
  }
  return safest;
}

/**
 * Finds the interior cell that is likeliest to open an area, because it has the fewest unknown neighbours. Returns
 * `NO_CELL` if there is none.
 */
function bestInteriorCell({ board, counter }: ExactOdds): number {
  let bestCell = NO_CELL;
  let fewest = 9;
  for (let cell = 0; cell < board.known.length; cell++) {
    if (!board.isInterior(cell)) continue;
    const neighbours = BIT_COUNT[board.unknownAround(cell)];
    if (neighbours === 0 || neighbours >= fewest) continue;
    bestCell = cell;
    fewest = neighbours;
  }
  counter.budget.spend(board.known.length * SCAN_WORK);
  return bestCell;
}

/** The chance of surviving `clicks` more clicks. Returns 0 once the budget's work has passed `workLimit`. */
export function survivalChance(odds: ExactOdds, clicks: number, workLimit: number): number {
  if (odds.counter.budget.work > workLimit) return 0;
  if (clicks === 1) return nextClickSafety(odds);
  const evaluate = (after: ExactOdds) => survivalChance(after, clicks - 1, workLimit);
  const cells = safestLiving(odds);
  if (cells.length === BRANCHING && odds.risks[cells[BRANCHING - 1]] === 0) return 1;
  let best = 0;
  for (const cell of cells) {
    best = Math.max(best, expectedSurvival(odds, cell, best, evaluate));
    // Opening a safe cell carries no risk, so no other cell needs to be tried.
    if (best > 0 && odds.risks[cell] === 0) return best;
  }
  const interior = 1 - odds.interiorRisk > best ? bestInteriorCell(odds) : NO_CELL;
  if (interior !== NO_CELL) best = Math.max(best, expectedSurvival(odds, interior, best, evaluate));
  return best || survivalChance(odds, 1, workLimit);
}
