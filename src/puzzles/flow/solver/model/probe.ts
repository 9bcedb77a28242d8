// Probing, also called failed-literal detection: try a piece, propagate, and rule the piece out if that ends in a
// contradiction. Grades use it as a model of a player's trial and error.
import type { Budget } from "../../../../core/contract/budget.ts";
import { isSingle } from "./pieces.ts";
import type { PiecePropagator } from "./propagator.ts";

/**
 * Probes every piece of every site, until no more can be ruled out or the budget ends. With a depth of 2, each trial
 * also probes. Returns false if it proves that there is no solution.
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
