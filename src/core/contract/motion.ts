import { unwrap } from "../util/result.ts";
import type { Rules } from "./rules.ts";

/** Moves on their way from an earlier position to the one being drawn. Undo runs `progress` from 1 down to 0. */
export interface Motion<Seen> {
  readonly from: Seen;
  readonly moves: readonly string[];
  readonly progress: number;
}

/** For views that show moves one after another: the position before the move that is under way, and how far it is. */
export function midMove<State>(rules: Rules<unknown, State>, { from, moves, progress }: Motion<State>) {
  const done = Math.min(moves.length - 1, Math.floor(progress * moves.length));
  const state = unwrap(rules.play(from, moves.slice(0, done)));
  return { state, move: moves[done], share: progress * moves.length - done };
}
