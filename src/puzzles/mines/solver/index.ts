// The Mines solver. It sees only what a player sees, so it gives advice for one position and is then asked again. It
// advises opening the cells that are certainly safe, or the best guess if there are none. `../probability/` computes
// the odds, and `guess.ts` chooses the guess.

import type { Answer, Solver } from "../../../core/contract/skills.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { describeContradiction } from "../contradiction-wording.ts";
import { ClueBoard, UNKNOWN } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import { Contradiction, computeOdds } from "../probability/odds.ts";
import type { MinesView } from "../rules.ts";
import { chooseGuess } from "./guess.ts";
import { describeGuess } from "./guess-wording.ts";
import { firstCell, inNearbyOrder, movesToOpen } from "./moves.ts";

/** The measured cost, in microseconds, of reading one cell and deducing around it. */
const CELL_WORK = 0.04;

const advice = (view: MinesView, cells: readonly number[], reason?: string): Answer => ({
  status: "advised",
  moves: movesToOpen(view, inNearbyOrder(view, cells)),
  reason,
});

function describeSafeCells(safe: number, odds: Odds): string {
  const caveat = odds instanceof ExactOdds ? "" : ", and with too many layouts to count there may be more";
  return `${plural(safe, "cell")} ${safe === 1 ? "is" : "are"} certainly safe${caveat}`;
}

/**
 * The solver never places a flag, and never trusts one. With `once`, it will not be asked again, so it lists every safe
 * cell and also names the best guess among the others.
 */
export const solver: Solver<MinesView> = (view, budget, { once }) => {
  if (view.firstClick) return advice(view, [firstCell(view, view.firstClick)], "the first click is safe");
  const deducer = new MinesDeducer(new ClueBoard(view));
  const { board } = deducer;
  deducer.propagate();
  budget.spend(view.cells.length * CELL_WORK);
  // During a game, skip the counting if possible. Opening the easy cells usually makes the hard ones easy too.
  if (!once && deducer.safe.length > 0 && deducer.violatedClue === NO_CELL) return advice(view, deducer.safe);

  const odds = computeOdds(deducer, budget);
  if (odds instanceof Contradiction) return throwInputError(describeContradiction(view, odds, budget).fault);
  const unknown = board.cellsInState(UNKNOWN);
  const safe = [...deducer.safe, ...unknown.filter((cell) => odds.riskOf(cell) === 0)];
  if (safe.length > 0 && !once) return advice(view, safe);
  const hasUncertainCell = unknown.some((cell) => odds.riskOf(cell) > 0 && odds.riskOf(cell) < 1);
  if (safe.length > 0) {
    const next = hasUncertainCell ? `; of the others, ${describeGuess(view, chooseGuess(deducer, odds, budget))}` : "";
    return advice(view, safe, describeSafeCells(safe.length, odds) + next);
  }
  if (!hasUncertainCell)
    return throwInputError("every hidden cell must be a mine, but that is not the number of mines");
  const chosen = chooseGuess(deducer, odds, budget);
  // If the clock interrupted the choice, the same position might not give the same guess again. So give up instead.
  if (budget.isSpent && !once) return { status: "gave-up", moves: [] };
  const noSafeCell = odds instanceof ExactOdds ? "no cell is certainly safe" : "no cell could be proved safe";
  return advice(view, [chosen.cell], `${noSafeCell}; ${describeGuess(view, chosen)}`);
};
