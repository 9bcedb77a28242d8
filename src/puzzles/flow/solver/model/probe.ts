import type { Budget } from "../../../../core/budget.ts";
import { isSingle } from "./pieces.ts";
import type { PiecePropagator } from "./propagator.ts";

/**
 * Tries each piece of each site, and rules out those that lead to a contradiction, until none does or the budget
 * ends. At a depth of 2, each trial probes in its turn. Returns false if the wiring has no solution.
 */
export function probe(propagator: PiecePropagator, budget: Budget, depth = 1): boolean {
  const { pieces } = propagator;
  for (let site = 0, quiet = 0; quiet < pieces.length; quiet++, site = (site + 1) % pieces.length) {
    if (isSingle(pieces[site])) continue;
    for (let untried = pieces[site]; untried !== 0; untried &= (untried - 1) & pieces[site]) {
      const piece = untried & -untried;
      const mark = propagator.length;
      const fits = propagator.restrict(site, piece) && (depth === 1 || probe(propagator, budget, depth - 1));
      propagator.undo(mark);
      if (fits) continue;
      if (!propagator.restrict(site, ~piece)) return false;
      quiet = 0;
    }
    if (!budget.spend(propagator.takeWork())) break;
  }
  return true;
}
