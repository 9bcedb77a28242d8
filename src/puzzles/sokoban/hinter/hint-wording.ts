// The wording of Sokoban's hints, and their marks on the board. A hint describes the next trip of a solution, says that
// the level is lost, or says that no solution was found. The sentences for deadlocks are in `dead-end-detector.ts`.

import type { Hint } from "../../../core/contract/skills.ts";
import { adjacentCell, cellName, DIRECTIONS, pointOf } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { nameCrates } from "../dead-end-detector.ts";
import { marksOn, ROUTE, STUCK } from "../marks.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { rules } from "../rules.ts";
import { copyWarehouse, directionOf, formatPushes, isPush, step, type Warehouse } from "../warehouse.ts";
import type { SokobanPlan } from "./follow-plan.ts";

/**
 * Returns a solution's first trip: its moves, the squares that the crate visits, and whether it is pushed again later.
 */
function firstTrip(seen: Warehouse, solution: readonly string[]) {
  const draft = copyWarehouse(seen);
  const route: number[] = [];
  let [length, isOver] = [0, false];
  for (const [index, move] of solution.entries()) {
    step(draft, directionOf(move));
    if (!isPush(move)) continue;
    if (route.length === 0) route.push(draft.worker);
    if (draft.worker !== route.at(-1)) isOver = true;
    else if (isOver) return { moves: solution.slice(0, length), route, movesAgain: true };
    else {
      route.push(adjacentCell(draft, draft.worker, directionOf(move)));
      length = index + 1;
    }
  }
  return { moves: solution.slice(0, length), route, movesAgain: false };
}

function describeRoute(seen: Warehouse, route: readonly number[]): string {
  const [crate, target] = [route[0], route[route.length - 1]];
  if (crate === target) return "aside and back again";
  const line = DIRECTIONS.find((_, direction) =>
    route.slice(1).every((square, index) => square === adjacentCell(seen, route[index], direction)),
  );
  if (line) return `${line.name} ${plural(route.length - 1, "square")}${seen.goals[target] ? ", onto the goal" : ""}`;
  return `to ${seen.goals[target] ? "the goal at " : ""}${cellName(seen, target)}`;
}

/** Explains why a crate is pushed to a square where it will not stay. */
function describePurpose(seen: Warehouse, moves: readonly string[], route: readonly number[]): string {
  const known = new Set([...reachableSquares(seen), ...route]);
  const opensUp = reachableSquares(unwrap(rules.play(seen, moves))).some((square) => !known.has(square));
  return opensUp ? "That opens a way, and it moves on later." : "That makes room, and it moves on later.";
}

/** Returns the hint that describes the first trip of a solution. */
export function nextTripHint(seen: Warehouse, solution: readonly string[], plan: SokobanPlan): Hint<SokobanPlan> {
  const { moves, route, movesAgain } = firstTrip(seen, solution);
  const [crate, ...squares] = route;
  const left = count(solution, isPush) - squares.length;
  const why = movesAgain ? describePurpose(seen, moves, route) : "It can stay there.";
  const ending = left === 0 ? "That wins." : `${why} Then ${formatPushes(left)} to go.`;
  return {
    moves,
    reason: `Push the crate at ${cellName(seen, crate)} ${describeRoute(seen, route)}. ${ending}`,
    certain: true,
    overlay: [{ ...pointOf(seen, crate), kind: ROUTE, points: squares.map((square) => pointOf(seen, square)) }],
    plan,
  };
}

/** Returns the hint for a position that cannot be won. It keeps the plan, because the player may undo back to it. */
export function lostLevelHint(
  seen: Warehouse,
  fault: Pick<Hint, "reason" | "overlay">,
  plan?: SokobanPlan,
): Hint<SokobanPlan> {
  const advice = seen.pushes > 0 ? "The level cannot be won from here: undo." : "The level cannot be won.";
  return { moves: [], reason: `${fault.reason} ${advice}`, certain: true, overlay: fault.overlay, plan };
}

/** Returns the hint for a position in which the solver gave up for the given reason. */
export function noSolutionFoundHint(reason: string | undefined, plan?: SokobanPlan): Hint<SokobanPlan> {
  const words = `No way on was found${reason ? `: ${reason}` : ""}. The level may still be winnable.`;
  return { moves: [], reason: words, certain: false, overlay: [], plan };
}

/** Says why the solver found a position unsolvable: by naming the crates at fault, or else in the solver's words. */
export function describeUnsolvable(
  seen: Warehouse,
  crates: readonly number[] | undefined,
  reason: string | undefined,
): Pick<Hint, "reason" | "overlay"> {
  const words = crates
    ? `${nameCrates(seen, crates)} cannot ${crates.length > 1 ? "all " : ""}be brought to a goal, however you push.`
    : `${capitalise(reason ?? "there is no solution")}.`;
  return { reason: words, overlay: marksOn(seen, crates ?? [], STUCK) };
}
