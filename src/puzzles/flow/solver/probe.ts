import type { Budget } from "../../../core/budget.ts";
import { isSingle } from "./pieces.ts";
import type { Wiring } from "./wiring.ts";

/**
 * Tries each piece of each site, and rules out those that lead to a contradiction, until none does or the budget
 * ends. At a depth of 2, each trial probes in its turn. Returns false if the wiring has no solution.
 */
export function probe(wiring: Wiring, budget: Budget, depth = 1): boolean {
  const { pieces } = wiring;
  for (let site = 0, quiet = 0; quiet < pieces.length; quiet++, site = (site + 1) % pieces.length) {
    if (isSingle(pieces[site])) continue;
    for (let untried = pieces[site]; untried !== 0; untried &= (untried - 1) & pieces[site]) {
      const piece = untried & -untried;
      const mark = wiring.length;
      const fits = wiring.restrict(site, piece) && (depth === 1 || probe(wiring, budget, depth - 1));
      wiring.undo(mark);
      if (fits) continue;
      if (!wiring.restrict(site, ~piece)) return false;
      quiet = 0;
    }
    if (!budget.spend(wiring.takeWork())) break;
  }
  return true;
}
