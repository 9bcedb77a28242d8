import { type Failure, type Result, success } from "../util/result.ts";
import type { CheckOptions } from "./level-check.ts";

export type Status = "playing" | "won" | "lost";

/** The state after some moves, or why the move at `index` cannot be made. */
export type PlayResult<State> = { readonly ok: true; readonly value: State } | (Failure & { readonly index: number });

/**
 * A `Level` is plain JSON. A `State` is a position, and never changes. `Seen` is what a player sees of it, which is
 * all that views, input, analysis and solvers get.
 */
export interface Rules<Level = unknown, State = unknown, Seen = unknown> {
  /** Makes a level of untrusted data. Every reader ends here. */
  check(data: unknown, options?: CheckOptions): Result<Level>;
  /** What is odd about a level that can be opened all the same. */
  warnings?(level: Level): string[];
  start(level: Level): State;
  /** Makes every move or none, also through a solved position. Moves without effect give back the same state. */
  play(state: State, moves: readonly string[]): PlayResult<State>;
  status(state: State): Status;
  moveCount(state: State): number;
  observe(state: State): Seen;
  /** The position as the public JSON has it. */
  board(seen: Seen): object;
  /** For a puzzle with positions that can be looked at, but not played on: whether this is one. */
  isOnlyView?(state: State): boolean;
  /** For a level that its first move completes: the level as it stands in this state. */
  levelOf?(state: State): Level;
  /** For a puzzle whose levels can give their pieces labels: the level without them. Labels do not change the game. */
  withoutLabels?(level: Level): Level;
}

/** Whether two levels are the same game, whatever labels their pieces have. */
export function isSameLevel<Level>(rules: Rules<Level>, one: Level, other: Level): boolean {
  const textOf = (level: Level) => JSON.stringify(rules.withoutLabels?.(level) ?? level);
  return textOf(one) === textOf(other);
}

/** A state's private copy, which a run of moves may change. */
export type MutableState<State> = { -readonly [Key in keyof State]: State[Key] };

/**
 * Builds `Rules.play` from a function that changes a draft, or returns why it cannot. One copy serves a whole run,
 * so a million moves on a large board cost no million copies.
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
