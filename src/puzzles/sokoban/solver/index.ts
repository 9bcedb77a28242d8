import type { Budget } from "../../../core/budget.ts";
import type { Answer, Wishes } from "../../../core/skills.ts";
import { optimiser } from "../optimiser/index.ts";
import type { Warehouse } from "../warehouse.ts";
import { rawSolver } from "./raw-solver.ts";

/** Most of what the optimiser ever gains on the solver's answers, it gains within this. */
const BRIEF_OPTIMISATION = { perMove: 1000, most: 1_500_000 };

/** The answer after a short spell of the optimiser. */
export function shortenBriefly(warehouse: Warehouse, answer: Answer, budget: Budget): Answer {
  if (answer.status !== "solved" || budget.isSpent) return answer;
  const work = Math.min(BRIEF_OPTIMISATION.most, BRIEF_OPTIMISATION.perMove * answer.moves.length);
  const shorter = optimiser.shorten(warehouse, answer.moves, "pushes", budget.part(work));
  return { ...shorter, optimal: answer.optimal || shorter.optimal };
}

/** The search takes the first way that it finds, which may look silly when it is played. */
export async function solver(warehouse: Warehouse, budget: Budget, wishes: Wishes): Promise<Answer> {
  const first = shortenBriefly(warehouse, await rawSolver(warehouse, budget, { ...wishes, optimal: false }), budget);
  if (!wishes.optimal || first.status !== "solved" || first.optimal) return first;
  // A proof that fails has spent all the time, which is why the polish comes before it.
  const proved = await rawSolver(warehouse, budget, wishes);
  return proved.optimal ? shortenBriefly(warehouse, proved, budget) : first;
}
