// Hints for a puzzle whose solver finds a whole solution: they follow it a move at a time.
import type { Budget } from "../core/budget.ts";
import { type Plan, placeInPlan } from "../core/plan.ts";
import type { Overlay } from "../core/report.ts";
import type { Rules } from "../core/rules.ts";
import type { Answer, Hinter } from "../core/skills.ts";
import { plural } from "../core/words.ts";

export interface HintRoute extends Answer {
  /** How far the position is from solved, if the number of moves is too unsteady a measure. */
  readonly rank?: number;
}

export interface SolutionPlan<State> extends Plan<State> {
  readonly optimal: boolean;
}

export interface HintSource<State> {
  readonly rules: Rules<unknown, State, State>;
  /** The same position always gets the same route, unless the budget ends. */
  route(state: State, budget: Budget): HintRoute | Promise<HintRoute>;
  isSame(one: State, other: State): boolean;
  /** The first of the moves that are left, and what it works towards. */
  explain(state: State, moves: readonly string[]): { move: string; aim: string; overlay: Overlay };
}

/** A player is nearly always this early in a plan, and to replay all of the longest would take seconds. */
const LIKELY_MOVES = 2000;

const rankOf = ({ rank, moves }: HintRoute): number => rank ?? moves.length;

/**
 * How many of a route's moves to give to someone who may not hand the plan back. A search that starts afresh can take
 * another way, even back again, so the step runs on to where it finds the goal nearer. Such steps never go in circles.
 */
async function safeStepLength<State>(
  source: HintSource<State>,
  state: State,
  route: HintRoute,
  budget: Budget,
): Promise<number> {
  for (let step = 1; step < route.moves.length; step *= 2) {
    const later = source.rules.play(state, route.moves.slice(0, step));
    const onward = later.ok && (await source.route(later.value, budget));
    if (!onward || budget.isSpent || rankOf(onward) < rankOf(route)) return step;
  }
  return route.moves.length;
}

export function hinterOf<State>(source: HintSource<State>): Hinter<State, SolutionPlan<State>> {
  function hintAt(state: State, plan: SolutionPlan<State>, place: number, step: number) {
    const left = plan.moves.slice(place);
    const { move, aim, overlay } = source.explain(state, left);
    const more = step > 1 ? `, and go on for ${plural(step - 1, "more move")}` : "";
    const remaining = `${plural(left.length, "move")} to go${plan.optimal ? ", the fewest possible" : ""}`;
    const reason = left.length === 1 ? `${move}. That solves it.` : `${move}${more}: ${aim}. ${remaining}.`;
    return { moves: left.slice(0, step), reason, certain: true, overlay, plan };
  }

  return async (state, budget, plan, keepsPlan) => {
    const placeIn = (some: Plan<State>) => placeInPlan(source.rules, some, (other) => source.isSame(state, other));
    const place = plan && (placeIn({ ...plan, moves: plan.moves.slice(0, LIKELY_MOVES) }) ?? placeIn(plan));
    if (plan && place !== undefined) return hintAt(state, plan, place, 1);
    const route = await source.route(state, budget);
    if (route.status !== "solved") {
      const certain = route.status === "unsolvable";
      const reason = `${certain ? "This cannot be solved" : "No way on was found"}: ${route.reason}.`;
      return { moves: [], reason, certain, overlay: [] };
    }
    const step = keepsPlan ? 1 : await safeStepLength(source, state, route, budget);
    return hintAt(state, { from: state, moves: route.moves, optimal: route.optimal === true }, 0, step);
  };
}
