// Builds a hinter for a puzzle whose solver finds a whole solution. The first hint computes a solution and returns it
// as a plan. Later hints look up the player's position in that plan and give its next move. A new solution is computed
// only when the player has left the plan.
import type { Budget } from "../core/contract/budget.ts";
import { type HintPlan, indexInPlan } from "../core/contract/hint-plan.ts";
import type { Overlay } from "../core/contract/report.ts";
import type { Rules } from "../core/contract/rules.ts";
import type { Answer, Hinter } from "../core/contract/skills.ts";
import { plural } from "../core/util/text.ts";

/** A solution for hints to follow. */
export interface HintRoute extends Answer {
  /** How far the position is from solved. Give it if the number of moves varies too much to measure progress. */
  readonly rank?: number;
}

/** The plan that each hint returns, and that the caller passes to the next hint. */
export interface SolutionPlan<State> extends HintPlan<State> {
  readonly optimal: boolean;
}

/** The parts of a hinter that each puzzle supplies. */
interface HintSource<State> {
  readonly rules: Rules<unknown, State, State>;
  /** Finds a solution. The same position must always get the same one, unless the budget runs out. */
  route(state: State, budget: Budget): HintRoute | Promise<HintRoute>;
  isSame(one: State, other: State): boolean;
  /** Describes the first of the remaining moves, and the aim that it works towards. */
  explain(state: State, moves: readonly string[]): { move: string; aim: string; overlay: Overlay };
}

/**
 * A position is first looked for within this many moves of the plan's start. The player is nearly always there, and
 * replaying the whole of a very long plan would take seconds.
 */
const LIKELY_MOVES = 2000;

const rankOf = ({ rank, moves }: HintRoute): number => rank ?? moves.length;

/**
 * Returns how many of a route's moves to give to a caller that may not pass the plan back. The next hint then searches
 * again, and could choose a route that undoes this one's first move. So the step is doubled until a new search from its
 * end ranks the position nearer to the goal. Such steps cannot go round in a circle.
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

/** Makes a puzzle's hinter from its way of finding and explaining a solution. */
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
    const placeIn = (some: HintPlan<State>) => indexInPlan(source.rules, some, (other) => source.isSame(state, other));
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
