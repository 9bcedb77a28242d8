// Chooses the next Sokoban hint. Hints follow one solution, the plan, one trip at a time. A trip is a run of pushes of
// one crate, with the walks between them.
//
// The cheapest source is tried first: the existing plan, the deadlock tests, a way back to the plan, and last the
// solver. The sentences that the player reads are in `hint-wording.ts`.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import { deadlockWarning, searchWarning } from "../dead-end-detector.ts";
import { shortenBriefly, solver } from "../solver/index.ts";
import type { Warehouse } from "../warehouse.ts";
import { rejoinPlan, resumePlan, type SokobanPlan } from "./follow-plan.ts";
import { lostLevelHint, nextTripHint, noSolutionFoundHint } from "./hint-wording.ts";
import { withJoinedTrips } from "./trips.ts";

/** The work that the deadlock tests get before the solver runs. */
const DEADLOCK_WORK = 200_000;

export async function hinter(seen: Warehouse, budget: Budget, given?: unknown): Promise<Hint<SokobanPlan>> {
  const plan = given as SokobanPlan | undefined;
  const rest = plan && resumePlan(seen, plan);
  if (rest) return nextTripHint(seen, rest, plan);
  const alarm = deadlockWarning(seen, budget.part(DEADLOCK_WORK));
  if (alarm) return lostLevelHint(seen, alarm, plan);

  const rejoined = plan && rejoinPlan(seen, plan, budget);
  const { status, moves, reason } = rejoined
    ? shortenBriefly(seen, { status: "solved", moves: rejoined }, budget)
    : await solver(seen, budget, { quick: true });
  if (status === "solved") {
    const joined = withJoinedTrips(seen, moves);
    return nextTripHint(seen, joined, { from: seen, moves: joined });
  }
  if (status !== "unsolvable") return noSolutionFoundHint(reason, plan);
  return lostLevelHint(seen, searchWarning(seen, reason, budget), plan);
}
