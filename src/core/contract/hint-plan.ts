// The solution that a series of hints follows. Without one, hints could alternate between two equally good solutions
// and never finish.
import type { Rules } from "./rules.ts";

/** A solution, and the position that it starts from. */
export interface HintPlan<State> {
  readonly from: State;
  readonly moves: readonly string[];
}

/**
 * Finds the player's position in a plan. Returns the number of moves before the last position for which `isHere` is
 * true, or undefined if the player has left the plan.
 */
export function indexInPlan<State>(
  rules: Rules<unknown, State>,
  { from, moves }: HintPlan<State>,
  isHere: (state: State) => boolean,
): number | undefined {
  let place: number | undefined;
  let state = from;
  for (const [index, move] of moves.entries()) {
    if (isHere(state)) place = index;
    const played = rules.play(state, [move]);
    if (!played.ok) return undefined;
    state = played.value;
  }
  return place;
}
