import { NO_CELL } from "../../../core/grid.ts";
import { SIZE_OF_MASK } from "../engine/board.ts";
import type { Census } from "../engine/census.ts";
import { isDead, prospects } from "./prospects.ts";

/** So many frontier cells are tried at each later click. As many safe ones carry a player past the horizon. */
const WIDTH = 3;
const SCAN_WORK = 0.004;

/** A cell's safety times the mean worth of the positions that it leads to, or 0 if it is dead or cannot pass the floor. */
export function expectation(census: Census, cell: number, floor: number, worthOf: (after: Census) => number): number {
  let hope = 1 - census.riskOf(cell);
  if (hope <= floor) return 0;
  return census.suppose(cell, (outcomes) => {
    if (outcomes.length < 2) return 0;
    for (const { chance, take } of outcomes) {
      hope -= chance * (1 - worthOf(take()));
      if (hope <= floor) return 0;
    }
    return hope;
  });
}

/** The safest living cells of the frontier, safest first. */
function safestLiving(census: Census): number[] {
  const { risks, regions } = census;
  const safest: number[] = [];
  for (const { sweep } of regions) {
    for (const cell of sweep.cells) {
      if (risks[cell] >= (safest.length < WIDTH ? 1 : risks[safest[WIDTH - 1]]) || isDead(census, cell)) continue;
      let to = Math.min(safest.length, WIDTH - 1);
      for (; to > 0 && risks[safest[to - 1]] > risks[cell]; to--) safest[to] = safest[to - 1];
      safest[to] = cell;
    }
  }
  return safest;
}

/** The interior cell that is likeliest to open an area, or `NO_CELL`. */
function mostSheltered({ board, counter }: Census): number {
  let sheltered = NO_CELL;
  let fewest = 9;
  for (let cell = 0; cell < board.known.length; cell++) {
    if (!board.isInterior(cell)) continue;
    const neighbours = SIZE_OF_MASK[board.unknownAround(cell)];
    if (neighbours === 0 || neighbours >= fewest) continue;
    sheltered = cell;
    fewest = neighbours;
  }
  counter.budget.spend(board.known.length * SCAN_WORK);
  return sheltered;
}

/** The chance of surviving so many more clicks. It is 0 once the work done has passed the limit. */
export function outlook(census: Census, clicks: number, limit: number): number {
  if (census.counter.budget.work > limit) return 0;
  if (clicks === 1) return prospects(census);
  const worthOf = (after: Census) => outlook(after, clicks - 1, limit);
  const cells = safestLiving(census);
  if (cells.length === WIDTH && census.risks[cells[WIDTH - 1]] === 0) return 1;
  let best = 0;
  for (const cell of cells) {
    best = Math.max(best, expectation(census, cell, best, worthOf));
    // A safe cell costs nothing, so no other need be tried.
    if (best > 0 && census.risks[cell] === 0) return best;
  }
  const interior = 1 - census.interiorRisk > best ? mostSheltered(census) : NO_CELL;
  if (interior !== NO_CELL) best = Math.max(best, expectation(census, interior, best, worthOf));
  return best || outlook(census, 1, limit);
}
