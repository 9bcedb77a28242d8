// From a board to its odds: exact where the budget allows, else estimated.
import type { Budget } from "../../../core/budget.ts";
import { cellsIn, NO_CELL } from "../../../core/grid.ts";
import { type Board, firstOf, MINED, OPEN, SAFE, SIZE_OF_MASK, UNKNOWN } from "./board.ts";
import { Census, interiorOf, type Odds, totalsOf } from "./census.ts";
import { Counter, type Region } from "./counter.ts";
import type { Deducer } from "./deducer.ts";
import { fittingDensity } from "./totals.ts";
import { Density } from "./weights.ts";

/** A position that no layout meets. */
export class Contradiction {
  /** A clue at or linked to the trouble, or `NO_CELL` if the clues agree among themselves but not with the mine count. */
  readonly clue: number;

  constructor(clue: number) {
    this.clue = clue;
  }
}

/** The clues that shared cells link to these, nearest first. It marks them in `seen`, and passes over any marked. */
export function linkedClues(
  board: Board,
  starts: readonly number[],
  seen: Uint8Array = new Uint8Array(board.known.length),
): number[] {
  const clues = [...starts];
  for (const clue of clues) seen[clue] = 1;
  for (const clue of clues) {
    for (let cells = board.unknownAround(clue); cells; cells &= cells - 1) {
      const cell = clue + board.steps[firstOf(cells)];
      if (seen[cell]) continue;
      seen[cell] = 1;
      for (let others = board.openAround(cell); others; others &= others - 1) {
        const other = cell + board.steps[firstOf(others)];
        if (!seen[other]) clues.push(other);
        seen[other] = 1;
      }
    }
  }
  return clues;
}

/** The clues, in sets that share no cell. Each starts at one of its far ends, from where a sweep is narrowest. */
export function separateClues(board: Board): number[][] {
  const seen = new Uint8Array(board.known.length);
  const sets: number[][] = [];
  for (const clue of board.clues()) if (!seen[clue]) sets.push(linkedClues(board, [clue], seen).reverse());
  return sets;
}

/** Below this fit, weights that were held at the floor could show in the result. */
const LEAST_FIT = 1e-40;
const MOST_FITTINGS = 20;
const CELL_WORK = 0.01;

/** Counts every layout. Nothing if that is out of the budget's reach. */
export function count(board: Board, budget: Budget): Census | Contradiction | undefined {
  const counter = new Counter(board, budget);
  const empty = counter.mark();
  const sets = separateClues(board);
  for (let fitting = 0; fitting < MOST_FITTINGS && budget.spend(board.known.length * CELL_WORK); fitting++) {
    const regions: Region[] = [];
    for (const clues of sets) {
      const region = counter.weigh(clues);
      if (!region) return undefined;
      if (region.weights.length === 0) return new Contradiction(clues[0]);
      regions.push(region);
    }
    const totals = totalsOf(counter, regions);
    if (budget.isSpent) return undefined;
    if (totals.fit === 0) return new Contradiction(NO_CELL);
    const weighedAt = counter.density;
    const density =
      totals.fit < LEAST_FIT
        ? new Density(fittingDensity(regions, interiorOf(board, regions), board.minesLeft, weighedAt))
        : weighedAt;
    if (density.value === weighedAt.value) {
      const census = new Census(counter, regions, totals, new Float64Array(board.known.length));
      return budget.isSpent ? undefined : census;
    }
    counter.density = density;
    counter.release(empty);
  }
  return undefined;
}

/** A window's cells are judged by the clues within a margin of it. Larger ones take seconds on the largest board. */
const WINDOW = 4;
const MARGIN = 2;

/** Odds from nearby clues alone. Fewer clues allow more layouts, so whatever is certain by them is truly so. */
function estimate(board: Board, budget: Budget): Odds | Contradiction {
  const { known, need, width, height } = board;
  if (board.minesLeft < 0 || board.minesLeft > board.unknownCount) return new Contradiction(NO_CELL);
  const counter = new Counter(board, budget);
  const empty = counter.mark();
  const risks = Float64Array.from(known, (kind) => (kind === UNKNOWN ? counter.density.value : Number(kind === MINED)));
  const found = new Float64Array(known.length);
  const isClue = (cell: number) =>
    known[cell] === OPEN && (SIZE_OF_MASK[board.unknownAround(cell)] > 0 || need[cell] !== 0);
  for (let y = 0; y < height; y += WINDOW) {
    for (let x = 0; x < width && budget.spend(); x += WINDOW) {
      const side = WINDOW + 2 * MARGIN;
      const clues = cellsIn(board, { x: x - MARGIN, y: y - MARGIN, width: side, height: side }).filter(isClue);
      counter.release(empty);
      const region = counter.weigh(clues);
      if (!region) continue;
      if (region.weights.length === 0) return new Contradiction(clues[0]);
      counter.tallyAlone(region, found);
      for (const cell of cellsIn(board, { x, y, width: WINDOW, height: WINDOW })) {
        if (known[cell] === UNKNOWN && !board.isInterior(cell)) risks[cell] = found[cell];
      }
    }
  }
  return { riskOf: (cell) => (known[cell] === UNKNOWN ? risks[cell] : Number(known[cell] === MINED)) };
}

/** The most that play spends on counting one position and looking ahead from it. */
export const COUNTING_WORK = 400_000;

/** Draws the easy deductions, and gives the odds of what is left. They are exact if they are a `Census`. */
export function survey(deducer: Deducer, budget: Budget): Odds | Contradiction {
  deducer.exhaust();
  if (deducer.broken !== NO_CELL) return new Contradiction(deducer.broken);
  return count(deducer.board, budget.part(COUNTING_WORK)) ?? estimate(deducer.board, budget);
}

/** Settles every cell that the odds are certain of, and returns whether there was one. */
export function settleCertain(deducer: Deducer, odds: Odds): boolean {
  const { board } = deducer;
  const before = board.unknownCount;
  for (const cell of board.cellsThatAre(UNKNOWN)) {
    const risk = odds.riskOf(cell);
    if (risk === 0 || risk === 1) deducer.settle(cell, risk === 0 ? SAFE : MINED);
  }
  return board.unknownCount < before;
}

/** Settles what is certain, and gives the census of the rest, if the odds were exact. */
export function recount(deducer: Deducer, odds: Odds): Census | undefined {
  const census =
    settleCertain(deducer, odds) && odds instanceof Census ? count(deducer.board, odds.counter.budget) : odds;
  return census instanceof Census ? census : undefined;
}
