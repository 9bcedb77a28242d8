// Describes moves that are being animated, so that a view can draw the moment between two positions.
import { unwrap } from "../util/result.ts";
import type { Rules } from "./rules.ts";

/** Moves that lead from an earlier position to the one being drawn. */
export interface Motion<Seen> {
  /** The position before the moves. */
  readonly from: Seen;
  readonly moves: readonly string[];
  /** How far the animation has come, from 0 to 1. During an undo it runs from 1 down to 0. */
  readonly progress: number;
}

/**
 * Finds the move that is being animated, for a view that shows moves one after another. Returns the state before that
 * move, the move, and the share of it that is done.
 */
export function moveInProgress<State>(rules: Rules<unknown, State>, { from, moves, progress }: Motion<State>) {
  const done = Math.min(moves.length - 1, Math.floor(progress * moves.length));
  const state = unwrap(rules.play(from, moves.slice(0, done)));
  return { state, move: moves[done], share: progress * moves.length - done };
}
