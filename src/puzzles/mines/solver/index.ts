import { NO_CELL } from "../../../core/grid.ts";
import { refuse } from "../../../core/problem.ts";
import type { Answer, Solver } from "../../../core/skills.ts";
import { plural } from "../../../core/words.ts";
import { Board, UNKNOWN } from "../engine/board.ts";
import { Census, type Odds } from "../engine/census.ts";
import { Deducer } from "../engine/deducer.ts";
import { Contradiction, survey } from "../engine/survey.ts";
import { describeFault } from "../fault.ts";
import type { MinesView } from "../rules.ts";
import { describeGuess, guess } from "./guess.ts";
import { firstCell, inWalkingOrder, movesToOpen } from "./moves.ts";

/** To read a cell and deduce around it, as measured. */
const CELL_WORK = 0.04;

const advice = (view: MinesView, cells: readonly number[], reason?: string): Answer => ({
  status: "advised",
  moves: movesToOpen(view, inWalkingOrder(view, cells)),
  reason,
});

function certainty(safe: number, odds: Odds): string {
  const doubt = odds instanceof Census ? "" : ", and with too many layouts to count there may be more";
  return `${plural(safe, "cell")} ${safe === 1 ? "is" : "are"} certainly safe${doubt}`;
}

/** Gives cells that are certainly safe, or if there is none, the best guess. It never places or trusts a flag. */
export const solver: Solver<MinesView> = (view, budget, { once }) => {
  if (view.firstClick) return advice(view, [firstCell(view, view.firstClick)], "the first click is safe");
  const deducer = new Deducer(new Board(view));
  const { board } = deducer;
  deducer.exhaust();
  budget.spend(view.cells.length * CELL_WORK);
  // In a game, what the easy cells show usually makes the hard ones easy.
  if (!once && deducer.safe.length > 0 && deducer.broken === NO_CELL) return advice(view, deducer.safe);

  const odds = survey(deducer, budget);
  if (odds instanceof Contradiction) return refuse(describeFault(view, odds, budget).fault);
  const unknown = board.cellsThatAre(UNKNOWN);
  const safe = [...deducer.safe, ...unknown.filter((cell) => odds.riskOf(cell) === 0)];
  if (safe.length > 0 && !once) return advice(view, safe);
  const doubtful = unknown.some((cell) => odds.riskOf(cell) > 0 && odds.riskOf(cell) < 1);
  if (safe.length > 0) {
    const next = doubtful ? `; of the others, ${describeGuess(view, guess(deducer, odds, budget))}` : "";
    return advice(view, safe, certainty(safe.length, odds) + next);
  }
  if (!doubtful) return refuse("every hidden cell must be a mine, but that is not the number of mines");
  const chosen = guess(deducer, odds, budget);
  // A guess that the clock cut short would depend on more than the view.
  if (budget.isSpent && !once) return { status: "gave-up", moves: [] };
  const lack = odds instanceof Census ? "no cell is certainly safe" : "no cell could be proved safe";
  return advice(view, [chosen.cell], `${lack}; ${describeGuess(view, chosen)}`);
};
