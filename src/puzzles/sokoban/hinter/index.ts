// Hints follow one solution, a trip at a time: a trip is a run of pushes of one crate, with the walks between them.
import type { Budget } from "../../../core/budget.ts";
import { beside, DIRECTIONS, nameOf, pointOf } from "../../../core/grid.ts";
import { count } from "../../../core/lists.ts";
import { unwrap } from "../../../core/problem.ts";
import type { Hint } from "../../../core/skills.ts";
import { capitalise, plural } from "../../../core/words.ts";
import { reach } from "../glance.ts";
import { lookout, nameCrates } from "../lookout.ts";
import { marksOn, ROUTE, STUCK } from "../marks.ts";
import { rules } from "../rules.ts";
import { polish, solver } from "../solver/index.ts";
import { copyOf, countPushes, directionOf, isPush, step, type Warehouse } from "../warehouse.ts";
import { cratesAtFault } from "./blame.ts";
import { rejoin, resume, type SokobanPlan } from "./plan.ts";

/** The deadlock tests get this much before the solver is asked. */
const LOOKOUT_WORK = 200_000;

/** A solution's first trip: its moves, the crate's squares, and whether the crate is pushed again later. */
function firstTrip(seen: Warehouse, solution: readonly string[]) {
  const draft = copyOf(seen);
  const route: number[] = [];
  let [length, isOver] = [0, false];
  for (const [index, move] of solution.entries()) {
    step(draft, directionOf(move));
    if (!isPush(move)) continue;
    if (route.length === 0) route.push(draft.worker);
    if (draft.worker !== route.at(-1)) isOver = true;
    else if (isOver) return { moves: solution.slice(0, length), route, movesAgain: true };
    else {
      route.push(beside(draft, draft.worker, directionOf(move)));
      length = index + 1;
    }
  }
  return { moves: solution.slice(0, length), route, movesAgain: false };
}

function describeRoute(seen: Warehouse, route: readonly number[]): string {
  const [crate, target] = [route[0], route[route.length - 1]];
  if (crate === target) return "aside and back again";
  const line = DIRECTIONS.find((_, direction) =>
    route.slice(1).every((square, index) => square === beside(seen, route[index], direction)),
  );
  if (line) return `${line.name} ${plural(route.length - 1, "square")}${seen.goals[target] ? ", onto the goal" : ""}`;
  return `to ${seen.goals[target] ? "the goal at " : ""}${nameOf(seen, target)}`;
}

/** Why a crate is left where it cannot stay. */
function purposeOf(seen: Warehouse, moves: readonly string[], route: readonly number[]): string {
  const known = new Set([...reach(seen), ...route]);
  const opensUp = reach(unwrap(rules.play(seen, moves))).some((square) => !known.has(square));
  return opensUp ? "That opens a way, and it moves on later." : "That makes room, and it moves on later.";
}

function advise(seen: Warehouse, solution: readonly string[], plan: SokobanPlan): Hint<SokobanPlan> {
  const { moves, route, movesAgain } = firstTrip(seen, solution);
  const [crate, ...squares] = route;
  const left = count(solution, isPush) - squares.length;
  const why = movesAgain ? purposeOf(seen, moves, route) : "It can stay there.";
  const outlook = left === 0 ? "That wins." : `${why} Then ${countPushes(left)} to go.`;
  return {
    moves,
    reason: `Push the crate at ${nameOf(seen, crate)} ${describeRoute(seen, route)}. ${outlook}`,
    certain: true,
    overlay: [{ ...pointOf(seen, crate), kind: ROUTE, points: squares.map((square) => pointOf(seen, square)) }],
    plan,
  };
}

/** The plan is handed back, as the player may undo to where it holds. */
function hopeless(seen: Warehouse, fault: Pick<Hint, "reason" | "overlay">, plan?: SokobanPlan): Hint<SokobanPlan> {
  const advice = seen.pushes > 0 ? "The level cannot be won from here: undo." : "The level cannot be won.";
  return { moves: [], reason: `${fault.reason} ${advice}`, certain: true, overlay: fault.overlay, plan };
}

export async function hinter(seen: Warehouse, budget: Budget, given?: unknown): Promise<Hint<SokobanPlan>> {
  const plan = given as SokobanPlan | undefined;
  const rest = plan && resume(seen, plan);
  if (rest) return advise(seen, rest, plan);
  const alarm = lookout(seen, budget.part(LOOKOUT_WORK));
  if (alarm) return hopeless(seen, alarm, plan);

  const mended = plan && rejoin(seen, plan, budget);
  const { status, moves, reason } = mended
    ? polish(seen, { status: "solved", moves: mended }, budget)
    : await solver(seen, budget, { quick: true });
  if (status === "solved") return advise(seen, moves, { from: seen, moves });
  if (status !== "unsolvable") {
    const words = `No way on was found${reason ? `: ${reason}` : ""}. The level may still be winnable.`;
    return { moves: [], reason: words, certain: false, overlay: [], plan };
  }
  const crates = cratesAtFault(seen, budget);
  const words = crates
    ? `${nameCrates(seen, crates)} cannot ${crates.length > 1 ? "all " : ""}be brought to a goal, however you push.`
    : `${capitalise(reason ?? "there is no solution")}.`;
  return hopeless(seen, { reason: words, overlay: marksOn(seen, crates ?? [], STUCK) }, plan);
}
