// Successive hints follow one solution, called the plan. This file finds the way from the player's position back to the
// plan, so that most hints need no new search.
import type { Budget } from "../../../core/contract/budget.ts";
import type { HintPlan } from "../../../core/contract/hint-plan.ts";
import { adjacentCell } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { movesOfPushChain, type PushChain, pushesOf, walkTo } from "../routes.ts";
import { rules } from "../rules.ts";
import { copyWarehouse, directionOf, isPush, step, type Warehouse } from "../warehouse.ts";

export type SokobanPlan = HintPlan<Warehouse>;

/** A point in a plan just before a push. `place` is the index of that push among the plan's moves. */
interface PlanPoint {
  readonly place: number;
  readonly worker: number;
  /** The squares where either the plan or the player has a crate, but not both. */
  readonly differences: readonly number[];
}

/**
 * Returns the points of the plan whose crates differ from the position in exactly `differing` squares, latest first.
 * This does not use `indexInPlan`, which copies the board at every step and takes seconds on the largest levels.
 */
function planPoints(seen: Warehouse, { from, moves }: SokobanPlan, differing: number): PlanPoint[] {
  const draft = copyWarehouse(from);
  const differences = new Set(
    range(seen.crates.length).filter((square) => seen.crates[square] !== from.crates[square]),
  );
  const found: PlanPoint[] = [];
  for (const [place, move] of moves.entries()) {
    const { worker } = draft;
    step(draft, directionOf(move));
    if (!isPush(move)) continue;
    if (differences.size === differing) found.push({ place, worker, differences: [...differences] });
    for (const square of [draft.worker, adjacentCell(draft, draft.worker, directionOf(move))])
      if (!differences.delete(square)) differences.add(square);
  }
  return found.reverse();
}

/** Returns the rest of the plan, if the position differs from some point of the plan only by a walk. */
export function resumePlan(seen: Warehouse, plan: SokobanPlan): string[] | undefined {
  const reached = new Set(reachableSquares(seen));
  const point = planPoints(seen, plan, 0).find(({ worker }) => reached.has(worker));
  return point && walkTo(seen, point.worker)?.concat(plan.moves.slice(point.place));
}

/** Returns a solution that first pushes one misplaced crate back to where the plan has it, if that is possible. */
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
