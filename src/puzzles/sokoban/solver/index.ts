// The Sokoban solver that the rest of the program calls. It finds a solution with `raw-solver.ts` and shortens it with
// the optimiser. If an optimal solution is wanted, it then searches for one with the fewest pushes.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Answer, Wishes } from "../../../core/contract/skills.ts";
import { optimiser } from "../optimiser/index.ts";
import type { Warehouse } from "../warehouse.ts";
import { rawSolver } from "./raw-solver.ts";

/**
 * The optimiser's work per move of a solution, and in total. Most of its gain on the solver's answers comes within
 * this.
 */
const BRIEF_OPTIMISATION = { perMove: 1000, most: 1_500_000 };

/** Runs the optimiser briefly on a solved answer. Any other answer is returned unchanged. */
export function shortenBriefly(warehouse: Warehouse, answer: Answer, budget: Budget): Answer {
  if (answer.status !== "solved" || budget.isSpent) return answer;
  const work = Math.min(BRIEF_OPTIMISATION.most, BRIEF_OPTIMISATION.perMove * answer.moves.length);
  const shorter = optimiser.shorten(warehouse, answer.moves, "pushes", budget.part(work));
  return { ...shorter, optimal: answer.optimal || shorter.optimal };
}

/** Solves a position. The first solution that a search finds may look silly when played, so it is always shortened. */
export async function solver(warehouse: Warehouse, budget: Budget, wishes: Wishes): Promise<Answer> {
  const found = rawSolver(warehouse, budget, { ...wishes, optimal: false }, budget.shard);
  const first = shortenBriefly(warehouse, found, budget);
  if (!wishes.optimal || first.status !== "solved" || first.optimal) return first;
  // A proof that fails uses all the remaining time, so the first solution has to be shortened before this.
  const proved = rawSolver(warehouse, budget, wishes, budget.shard);
  return proved.optimal ? shortenBriefly(warehouse, proved, budget) : first;
}
