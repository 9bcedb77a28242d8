// The moves of a game, with the state after any number of them. It keeps a checkpoint at regular intervals instead of
// every state, and replays the moves from the nearest checkpoint.
import type { PlayResult, Rules } from "../contract/rules.ts";
import { success, unwrap } from "../util/result.ts";

/** With this gap, a million moves keep about a thousand states, and an undo replays at most this many moves. */
const CHECKPOINT_GAP = 1024;

export class MoveHistory<State> {
  readonly #rules: Rules<unknown, State>;
  readonly #moves: string[];
  /** Entry n is the state after n * CHECKPOINT_GAP moves. Later ones are added when they are first needed. */
  readonly #checkpoints: State[];

  private constructor(rules: Rules<unknown, State>, moves: string[], checkpoints: State[]) {
    this.#rules = rules;
    this.#moves = moves;
    this.#checkpoints = checkpoints;
  }

  /** Makes a history by replaying untrusted moves from a start. */
  static of<State>(
    rules: Rules<unknown, State>,
    start: State,
    moves: readonly string[],
  ): PlayResult<MoveHistory<State>> {
    const checkpoints = [start];
    for (let first = 0; first < moves.length; first += CHECKPOINT_GAP) {
      const run = moves.slice(first, first + CHECKPOINT_GAP);
      const played = rules.play(checkpoints[first / CHECKPOINT_GAP], run);
      if (!played.ok) return { ...played, index: first + played.index };
      if (run.length === CHECKPOINT_GAP) checkpoints.push(played.value);
    }
    return success(new MoveHistory(rules, [...moves], checkpoints));
  }

  get moves(): readonly string[] {
    return this.#moves;
  }

  stateAfter(count: number): State {
    const last = Math.floor(count / CHECKPOINT_GAP);
    while (this.#checkpoints.length <= last) {
      this.#checkpoints.push(this.#advance(this.#checkpoints.length - 1, CHECKPOINT_GAP));
    }
    return this.#advance(last, count % CHECKPOINT_GAP);
  }

  /** Keeps the first `count` moves, and replaces the rest with moves that are known to be legal. */
  branch(count: number, moves: readonly string[]): void {
    this.#moves.length = count;
    this.#checkpoints.splice(Math.floor(count / CHECKPOINT_GAP) + 1);
    for (const move of moves) this.#moves.push(move);
  }

  #advance(checkpoint: number, count: number): State {
    const first = checkpoint * CHECKPOINT_GAP;
    return unwrap(this.#rules.play(this.#checkpoints[checkpoint], this.#moves.slice(first, first + count)));
  }
}
