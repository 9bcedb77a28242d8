// Chooses the cell to open when no cell is safe. The first of these methods that applies is used: perfect play in a
// small isolated component, an unavoidable 50/50, perfect play in a small endgame, and look-ahead. If the odds are only
// estimates, the cell with the lowest estimated risk is chosen.
import type { Budget } from "../../../core/contract/budget.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { BIT_COUNT, UNKNOWN } from "../probability/clue-board.ts";
import type { MinesDeducer } from "../probability/deducer.ts";
import type { ExactOdds, Odds } from "../probability/exact-odds.ts";
import type { FrontierComponent } from "../probability/layout-counter.ts";
import { assignAndRecount } from "../probability/odds.ts";
import { MAX_ENDGAME_CELLS, solveEndgame } from "./endgame.ts";
import { findFiftyFifties } from "./fifty-fifties.ts";
import { listLayouts } from "./list-layouts.ts";
import { lookAhead } from "./look-ahead.ts";

/** A limit twenty times as high changed a move in one expert game out of a hundred, and more than doubled the time. */
const MAX_ENDGAME_LAYOUTS = 1000;
const ENDGAME_WORK = 30_000;

export interface MinesGuess {
  readonly cell: number;
  readonly risk: number;
  /**
   * How the cell was chosen. `forced` means that no move elsewhere can help with this guess. `estimate` means that
   * there were too many layouts to count.
   */
  readonly method: "forced" | "endgame" | "look-ahead" | "estimate";
  /** In the endgame, the chance of winning with the best play. */
  readonly winChance?: number;
}

/**
 * Tells whether a component is a separate game: it has a fixed number of mines and no unknown neighbour outside itself.
 * It must also be small enough for the endgame search.
 */
function isIsolated({ board }: ExactOdds, { weights, order: { cells } }: FrontierComponent): boolean {
  if (weights.length > 1 || cells.length > MAX_ENDGAME_CELLS) return false;
  return cells.every((cell) =>
    board.cellsInMask(cell, board.unknownAround(cell)).every((other) => cells.includes(other)),
  );
}

/** The best cell of the first isolated component that can be solved, if there is one. */
function solveIsolatedComponent(exactOdds: ExactOdds, budget: Budget): number | undefined {
  const { counter } = exactOdds;
  for (const component of exactOdds.components) {
    if (!isIsolated(exactOdds, component)) continue;
    const { clues, minMines, weights, logScale, order } = component;
    if (
      Math.log(weights[0]) + logScale - counter.density.logWeightOf(order.cells.length, minMines) >
      Math.log(MAX_ENDGAME_LAYOUTS)
    )
      continue;
    const layouts = listLayouts(counter, clues, [], minMines);
    const found = layouts && solveEndgame(layouts, budget);
    if (found) return found.cell;
  }
  return undefined;
}

/** The best cell of the whole board, if the board has few enough layouts to search them all. */
function solveWholeBoard({ board, counter, components, logLayouts }: ExactOdds, budget: Budget) {
  if (logLayouts > Math.log(MAX_ENDGAME_LAYOUTS) || board.unknownCount > MAX_ENDGAME_CELLS) return undefined;
  const interior = board.cellsInState(UNKNOWN).filter((cell) => board.isInterior(cell));
  const clues = components.flatMap((component) => component.clues);
  const layouts = listLayouts(counter, clues, interior, board.minesLeft);
  return layouts && solveEndgame(layouts, budget);
}

function guessWithExactOdds(exactOdds: ExactOdds, budget: Budget): Omit<MinesGuess, "risk"> {
  const endgameBudget = budget.part(ENDGAME_WORK);
  const isolated = solveIsolatedComponent(exactOdds, endgameBudget);
  if (isolated !== undefined) return { cell: isolated, method: "forced" };
  const { forced, influences } = findFiftyFifties(exactOdds);
  if (forced.length > 0) return { cell: lookAhead(exactOdds, forced, new Map()), method: "forced" };
  const perfect = solveWholeBoard(exactOdds, endgameBudget);
  if (perfect) return { ...perfect, method: "endgame" };
  return { cell: lookAhead(exactOdds, exactOdds.board.cellsInState(UNKNOWN), influences), method: "look-ahead" };
}

/** Chooses the best of the uncertain cells. As a side effect, it assigns the certain cells on the deducer's board. */
export function chooseGuess(deducer: MinesDeducer, odds: Odds, budget: Budget): MinesGuess {
  const { board } = deducer;
  const exactOdds = assignAndRecount(deducer, odds);
  if (exactOdds) {
    const chosen = guessWithExactOdds(exactOdds, budget);
    return { ...chosen, risk: exactOdds.riskOf(chosen.cell) };
  }
  // Among cells with the same risk, prefer the one with the fewest unknown neighbours.
  const cell = maxBy(
    board.cellsInState(UNKNOWN),
    (cell) => -odds.riskOf(cell) - 1e-9 * BIT_COUNT[board.unknownAround(cell)],
  );
  return { cell, risk: odds.riskOf(cell), method: "estimate" };
}
