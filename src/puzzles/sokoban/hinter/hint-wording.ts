// The wording of Sokoban's hints, and their marks on the board. A hint describes the next trip of a solution, says that
// the level is lost, or says that no solution was found. What a trip is for comes from `purpose.ts`, and the sentences
// for deadlocks are in `dead-end-detector.ts`.

import type { DeadEndWarning, Hint } from "../../../core/contract/skills.ts";
import { adjacentCell, cellName, DIRECTIONS } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { routeMark } from "../marks.ts";
import { formatPushes, isPush, type Warehouse } from "../warehouse.ts";
import type { SokobanPlan } from "./follow-plan.ts";
import { purposeOf } from "./purpose.ts";
import { tripsOf } from "./trips.ts";

/** Returns words such as "left 2 squares, onto the goal" if a route is a straight line. */
function describeStraightRoute(seen: Warehouse, route: readonly number[]): string | undefined {
  const line = DIRECTIONS.find((_, direction) =>
    route.slice(1).every((square, index) => square === adjacentCell(seen, route[index], direction)),
  );
  const ending = seen.goals[route[route.length - 1]] ? ", onto the goal" : "";
  return line && `${line.name} ${plural(route.length - 1, "square")}${ending}`;
}

function describeRoute(seen: Warehouse, route: readonly number[]): string {
  const [crate, target] = [route[0], route[route.length - 1]];
  if (crate === target) return "aside and back again";
  return (
    describeStraightRoute(seen, route) ?? `to ${seen.goals[target] ? "the goal at " : ""}${cellName(seen, target)}`
  );
}

/** Returns the hint that describes the first trip of a solution. */
export function nextTripHint(seen: Warehouse, solution: readonly string[], plan: SokobanPlan): Hint<SokobanPlan> {
  const trips = tripsOf(seen, solution);
  const [{ moves, route }] = trips;
  const { technique, look, why, reason, stays } = purposeOf(seen, trips);
  const left = count(solution, isPush) - (route.length - 1);
  const future = stays ? "It can stay there." : "It moves on later.";
  const ending = left === 0 ? "That wins." : `${future} Then ${formatPushes(left)} to go.`;
  const overlay = [routeMark(seen, route)];
  const text = `Push the ringed crate ${describeStraightRoute(seen, route) ?? "along the arrow"}. ${ending}`;
  return {
    moves,
    reason: [`Push the crate at ${cellName(seen, route[0])} ${describeRoute(seen, route)}.`, reason, ending]
      .filter(Boolean)
      .join(" "),
    explanation: { technique, look, why, move: { text, overlay } },
    certain: true,
    overlay,
    plan,
  };
}

/** Returns the hint for a position that cannot be won. It keeps the plan, because the player may undo back to it. */
export function lostLevelHint(seen: Warehouse, warning: DeadEndWarning, plan?: SokobanPlan): Hint<SokobanPlan> {
  const { reason, caption = reason, technique, overlay } = warning;
  const advice = seen.pushes > 0 ? "The level cannot be won from here: undo." : "The level cannot be won.";
  const explanation = {
    technique,
    look: { text: "Something has gone wrong. Can every crate still reach a goal?", overlay },
    why: { text: `${caption} ${advice}`, overlay },
    move: {
      text: seen.pushes > 0 ? "Undo pushes until the level can be won again." : "Choose another level.",
      overlay,
    },
  };
  return { moves: [], reason: `${reason} ${advice}`, explanation, certain: true, overlay, plan };
}

/** Returns the hint for a position in which the solver gave up for the given reason. */
export function noSolutionFoundHint(reason: string | undefined, plan?: SokobanPlan): Hint<SokobanPlan> {
  const words = `No way on was found${reason ? `: ${reason}` : ""}. It is not known whether the level can still be won.`;
  return { moves: [], reason: words, certain: false, overlay: [], plan };
}
