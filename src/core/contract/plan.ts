import type { Rules } from "./rules.ts";

/** A solution that hints follow, so that they never wander between two equally good ones. */
export interface HintPlan<State> {
  readonly from: State;
  readonly moves: readonly string[];
}

/** How many of a plan's moves lie behind the last of its positions that `isHere`; nothing if the player has left it. */
export function placeInPlan<State>(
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
