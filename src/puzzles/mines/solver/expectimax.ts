import { NO_CELL } from "../../../core/grid.ts";
import { BIT_COUNT } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";
import { isDead, nextClickSafety } from "./next-click-safety.ts";

/** So many frontier cells are tried at each later click. As many safe ones carry a player past the horizon. */
const BRANCHING = 3;
const SCAN_WORK = 0.004;

/** A cell's safety times the mean worth of the positions that it leads to, or 0 if it is dead or cannot pass the floor. */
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

/** The safest living cells of the frontier, safest first. */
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

/** The interior cell that is likeliest to open an area, or `NO_CELL`. */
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

/** The chance of surviving so many more clicks. It is 0 once the work done has passed the limit. */
export function survivalChance(odds: ExactOdds, clicks: number, workLimit: number): number {
  if (odds.counter.budget.work > workLimit) return 0;
  if (clicks === 1) return nextClickSafety(odds);
  const evaluate = (after: ExactOdds) => survivalChance(after, clicks - 1, workLimit);
  const cells = safestLiving(odds);
  if (cells.length === BRANCHING && odds.risks[cells[BRANCHING - 1]] === 0) return 1;
  let best = 0;
  for (const cell of cells) {
    best = Math.max(best, expectedSurvival(odds, cell, best, evaluate));
    // A safe cell costs nothing, so no other need be tried.
    if (best > 0 && odds.risks[cell] === 0) return best;
  }
  const interior = 1 - odds.interiorRisk > best ? bestInteriorCell(odds) : NO_CELL;
  if (interior !== NO_CELL) best = Math.max(best, expectedSurvival(odds, interior, best, evaluate));
  return best || survivalChance(odds, 1, workLimit);
}
