// The rules of a puzzle: which levels are valid, what a move does, and when a game is won or lost. A move is always
// text, so that people, files, solvers and bots all play through the same function.
import { type Failure, type Result, success } from "../util/result.ts";
import type { CheckOptions } from "./level-check.ts";

/** Whether a game is still being played, or how it ended. */
export type Status = "playing" | "won" | "lost";

/** The state after some moves, or why the move at `index` cannot be made. */
export type PlayResult<State> = { readonly ok: true; readonly value: State } | (Failure & { readonly index: number });

/**
 * The rules of one puzzle, as pure functions.
 *
 * @typeParam Level - A starting position, as plain JSON.
 * @typeParam State - A whole position. A state never changes.
 * @typeParam Seen - What a player sees of a state. Views, input, analysis and solvers get only this.
 */
export interface Rules<Level = unknown, State = unknown, Seen = unknown> {
  /**
   * Validates untrusted data as a level. A field that the puzzle does not know is a problem too.
   *
   * @param data - Any value, such as parsed JSON.
   * @param options - How to treat unknown fields.
   * @returns The level in its normal form, or the problem with it.
   */
  check(data: unknown, options?: CheckOptions): Result<Level>;
  /** Lists what is odd about a level that can still be opened. */
  warnings?(level: Level): string[];
  /** Returns the first state of a level that has passed `check`. */
  start(level: Level): State;
  /**
   * Makes all the moves or none. Unlike `Game.play`, it goes on through a solved position.
   *
   * @param state - The state to start from. It is not changed.
   * @param moves - The moves, in the puzzle's notation.
   * @returns The state after the moves, which is the same object if they have no effect. If a move is illegal, the
   *   result has its `index` and the cause.
   */
  play(state: State, moves: readonly string[]): PlayResult<State>;
  /** Returns whether the position is won, lost or still being played. */
  status(state: State): Status;
  /** Returns the number of moves made so far, as the puzzle counts them. */
  moveCount(state: State): number;
  /** Returns what a player sees of the state. */
  observe(state: State): Seen;
  /** Returns the position as the JSON `board` that the command line prints and that bots receive. */
  board(seen: Seen): object;
  /** Returns true for a position that can be analysed but not played, such as a Mines view without a layout. */
  isViewOnly?(state: State): boolean;
  /** Returns the level as it is in this state. It is for levels that the first move completes, as in Mines. */
  levelOf?(state: State): Level;
  /** Returns the level without the labels of its pieces. Labels do not change the game. */
  withoutLabels?(level: Level): Level;
  /**
   * Returns the lowest version of the record that can hold the level. It is 1 by default. A level needs a later version
   * if it has a field that the readers of version 1 would drop without a word.
   */
  recordVersion?(level: Level): number;
}

/** Returns true if two levels are the same game, whatever labels their pieces have. */
export function isSameLevel<Level>(rules: Rules<Level>, one: Level, other: Level): boolean {
  const textOf = (level: Level) => JSON.stringify(rules.withoutLabels?.(level) ?? level);
  return textOf(one) === textOf(other);
}

/** A private copy of a state, which a series of moves may change. */
export type MutableState<State> = { -readonly [Key in keyof State]: State[Key] };

/**
 * Builds `Rules.play`. `apply` makes one move on a mutable state, or returns why the move is illegal. The state is
 * copied only once for all the moves, so that a million moves on a large board do not cost a million copies.
 */
export function playOnCopy<State>(
  copy: (state: State) => MutableState<State>,
  apply: (state: MutableState<State>, move: string) => string | undefined,
): (state: State, moves: readonly string[]) => PlayResult<State> {
  return (state, moves) => {
    if (moves.length === 0) return success(state);
    const next = copy(state);
    for (let index = 0; index < moves.length; index++) {
      const cause = apply(next, moves[index]);
      if (cause !== undefined) return { ok: false, problem: { cause }, index };
    }
    return success(next);
  };
}
