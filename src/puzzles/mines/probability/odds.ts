// The entry point of this folder: `computeOdds` gives each cell's chance of a mine. It first makes the easy deductions.
// Then it splits the frontier into components that share no cell, counts the layouts of each, and combines them by the
// mine count. If the budget is too small for that, it estimates the odds from nearby clues.

import type { Budget } from "../../../core/contract/budget.ts";
import { cellsIn, NO_CELL } from "../../../core/util/grid.ts";
import { lowestBit } from "../../../search/lowest-bit.ts";
import { BIT_COUNT, type ClueBoard, MINED, OPEN, SAFE, UNKNOWN } from "./clue-board.ts";
import { fitDensity } from "./combine-components.ts";
import type { MinesDeducer } from "./deducer.ts";
import { combineComponents, ExactOdds, interiorCellCount, type Odds } from "./exact-odds.ts";
import { type FrontierComponent, LayoutCounter } from "./layout-counter.ts";
import { MineDensity } from "./weights.ts";

/** The result for a position that no layout fits. */
export class Contradiction {
  /**
   * A clue that is part of the conflict, or is in the same component. It is `NO_CELL` if the clues agree with each
   * other but not with the mine count.
   */
  readonly clue: number;

  constructor(clue: number) {
    this.clue = clue;
  }
}

/**
 * Lists the clues that are connected to `starts` through shared cells, nearest first (a breadth-first search). It marks
 * what it visits in `seen`, and skips what is already marked.
 */
export function linkedClues(
  board: ClueBoard,
  starts: readonly number[],
  seen: Uint8Array = new Uint8Array(board.known.length),
): number[] {
  const clues = [...starts];
  for (const clue of clues) seen[clue] = 1;
  for (const clue of clues) {
    for (let cells = board.unknownAround(clue); cells; cells &= cells - 1) {
      const cell = clue + board.offsets[lowestBit(cells)];
      if (seen[cell]) continue;
      seen[cell] = 1;
      for (let others = board.openAround(cell); others; others &= others - 1) {
        const other = cell + board.offsets[lowestBit(others)];
        if (!seen[other]) clues.push(other);
        seen[other] = 1;
      }
    }
  }
  return clues;
}

/**
 * Splits the clues into connected components. Each list starts at a far end of its component, because that keeps its
 * decision diagram narrow.
 */
export function cluesByComponent(board: ClueBoard): number[][] {
  const seen = new Uint8Array(board.known.length);
  const sets: number[][] = [];
  for (const clue of board.clues()) if (!seen[clue]) sets.push(linkedClues(board, [clue], seen).reverse());
  return sets;
}

/**
 * Below this likelihood, weights that were raised to `MIN_WEIGHT` could distort the result. The layouts are then
 * counted again at a density that fits better.
 */
const MIN_LIKELIHOOD = 1e-40;
const MAX_DENSITY_FITS = 20;
const CELL_WORK = 0.01;

/** Counts every layout that fits a board. Returns undefined if that needs too much work or memory. */
export function computeExactOdds(board: ClueBoard, budget: Budget): ExactOdds | Contradiction | undefined {
  const counter = new LayoutCounter(board, budget);
  const empty = counter.checkpoint();
  const sets = cluesByComponent(board);
  for (let attempt = 0; attempt < MAX_DENSITY_FITS && budget.spend(board.known.length * CELL_WORK); attempt++) {
    const components: FrontierComponent[] = [];
    for (const clues of sets) {
      const component = counter.countComponent(clues);
      if (!component) return undefined;
      if (component.weights.length === 0) return new Contradiction(clues[0]);
      components.push(component);
    }
    const combined = combineComponents(counter, components);
    if (budget.isSpent) return undefined;
    if (combined.likelihood === 0) return new Contradiction(NO_CELL);
    const countedAt = counter.density;
    const density =
      combined.likelihood < MIN_LIKELIHOOD
        ? new MineDensity(fitDensity(components, interiorCellCount(board, components), board.minesLeft, countedAt))
        : countedAt;
    if (density.value === countedAt.value) {
      const exactOdds = new ExactOdds(counter, components, combined, new Float64Array(board.known.length));
      return budget.isSpent ? undefined : exactOdds;
    }
    counter.density = density;
    counter.rollback(empty);
  }
  return undefined;
}

/**
 * An estimate works on square windows of `WINDOW` cells a side, and uses the clues within `MARGIN` cells of each.
 * Larger values take seconds on the largest board.
 */
const WINDOW = 4;
const MARGIN = 2;

/**
 * Estimates the odds from nearby clues alone. Leaving clues out can only allow more layouts, so a cell that is certain
 * here is truly certain.
 */
function estimateOdds(board: ClueBoard, budget: Budget): Odds | Contradiction {
  const { known, need, width, height } = board;
  if (board.minesLeft < 0 || board.minesLeft > board.unknownCount) return new Contradiction(NO_CELL);
  const counter = new LayoutCounter(board, budget);
  const empty = counter.checkpoint();
  const risks = Float64Array.from(known, (state) =>
    state === UNKNOWN ? counter.density.value : Number(state === MINED),
  );
  const found = new Float64Array(known.length);
  const isClue = (cell: number) =>
    known[cell] === OPEN && (BIT_COUNT[board.unknownAround(cell)] > 0 || need[cell] !== 0);
  for (let y = 0; y < height; y += WINDOW) {
    for (let x = 0; x < width && budget.spend(); x += WINDOW) {
      const side = WINDOW + 2 * MARGIN;
      const clues = cellsIn(board, { x: x - MARGIN, y: y - MARGIN, width: side, height: side }).filter(isClue);
      counter.rollback(empty);
      const component = counter.countComponent(clues);
      if (!component) continue;
      if (component.weights.length === 0) return new Contradiction(clues[0]);
      counter.writeRisksByClues(component, found);
      for (const cell of cellsIn(board, { x, y, width: WINDOW, height: WINDOW })) {
        if (known[cell] === UNKNOWN && !board.isInterior(cell)) risks[cell] = found[cell];
      }
    }
  }
  return { riskOf: (cell) => (known[cell] === UNKNOWN ? risks[cell] : Number(known[cell] === MINED)) };
}

/** The limit of work for counting one position and looking ahead from it. */
export const COUNTING_WORK = 400_000;

/** Makes the easy deductions, and returns the odds. They are an `ExactOdds` unless they had to be estimated. */
export function computeOdds(deducer: MinesDeducer, budget: Budget): Odds | Contradiction {
  deducer.propagate();
  if (deducer.violatedClue !== NO_CELL) return new Contradiction(deducer.violatedClue);
  return computeExactOdds(deducer.board, budget.part(COUNTING_WORK)) ?? estimateOdds(deducer.board, budget);
}

/** Assigns every unknown cell whose risk is 0 or 1, and returns whether there was one. */
export function assignCertainCells(deducer: MinesDeducer, odds: Odds): boolean {
  const { board } = deducer;
  const before = board.unknownCount;
  for (const cell of board.cellsInState(UNKNOWN)) {
    const risk = odds.riskOf(cell);
    if (risk === 0 || risk === 1) deducer.assign(cell, risk === 0 ? SAFE : MINED);
  }
  return board.unknownCount < before;
}

/**
 * Assigns the certain cells, and returns exact odds for the board that results. Returns undefined if `odds` is an
 * estimate, or if the budget runs out.
 */
export function assignAndRecount(deducer: MinesDeducer, odds: Odds): ExactOdds | undefined {
  const exactOdds =
    assignCertainCells(deducer, odds) && odds instanceof ExactOdds
      ? computeExactOdds(deducer.board, odds.counter.budget)
      : odds;
  return exactOdds instanceof ExactOdds ? exactOdds : undefined;
}
