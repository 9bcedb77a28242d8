// Finding the way back to the solution that hints follow.
import type { Budget } from "../../../core/budget.ts";
import { beside } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import type { Plan } from "../../../core/plan.ts";
import { unwrap } from "../../../core/problem.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { movesOfPushChain, type PushChain, pushesOf, walkTo } from "../routes.ts";
import { rules } from "../rules.ts";
import { copyOf, directionOf, isPush, step, type Warehouse } from "../warehouse.ts";

export type SokobanPlan = Plan<Warehouse>;

/** The point of a plan just before a push. */
interface PlanPoint {
  readonly place: number;
  readonly worker: number;
  /** The squares where either the plan or the player has a crate, but not both. */
  readonly differences: readonly number[];
}

/**
 * Those that differ from the position in so many squares, last first. `placeInPlan` would copy the board at every step,
 * which takes seconds on the largest.
 */
function planPoints(seen: Warehouse, { from, moves }: SokobanPlan, differing: number): PlanPoint[] {
  const draft = copyOf(from);
  const differences = new Set(
    range(seen.crates.length).filter((square) => seen.crates[square] !== from.crates[square]),
  );
  const found: PlanPoint[] = [];
  for (const [place, move] of moves.entries()) {
    const { worker } = draft;
    step(draft, directionOf(move));
    if (!isPush(move)) continue;
    if (differences.size === differing) found.push({ place, worker, differences: [...differences] });
    for (const square of [draft.worker, beside(draft, draft.worker, directionOf(move))])
      if (!differences.delete(square)) differences.add(square);
  }
  return found.reverse();
}

/** The rest of the plan, if the player has at most walked away from it. */
export function resumePlan(seen: Warehouse, plan: SokobanPlan): string[] | undefined {
  const reached = new Set(reachableSquares(seen));
  const point = planPoints(seen, plan, 0).find(({ worker }) => reached.has(worker));
  return point && walkTo(seen, point.worker)?.concat(plan.moves.slice(point.place));
}

/** A solution that takes one stray crate back to the plan, so that a hard level need not be solved again. */
export function rejoinPlan(seen: Warehouse, plan: SokobanPlan, budget: Budget): string[] | undefined {
  const known = new Map<number, Map<number, PushChain>>();
  for (const { place, worker, differences } of planPoints(seen, plan, 2)) {
    if (!budget.spend(2 * seen.crates.length)) break;
    const [crate, target] = seen.crates[differences[0]] ? differences : differences.toReversed();
    const pushes = known.get(crate) ?? pushesOf(seen, crate);
    known.set(crate, pushes);
    const last = pushes.get(target);
    const trip = last && movesOfPushChain(seen, last);
    const walk = trip && walkTo(unwrap(rules.play(seen, trip)), worker);
    if (walk) return trip.concat(walk, plan.moves.slice(place));
  }
  return undefined;
}
