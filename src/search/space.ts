/**
 * A puzzle as the searches see it. A state is `size` numbers in a row, from `at` in an array that may hold many, and
 * a move is a number below `moves`. Every move can be undone by another.
 */
export interface SearchSpace {
  readonly stateSize: number;
  readonly moveCount: number;
  /** About what a move and a key cost together, in a budget's units. */
  readonly work: number;
  /** Changes the state, unless the move is blocked. */
  applyMove(states: Int32Array, at: number, move: number): boolean;
  inverse(move: number): number;
  /** Writes 64 bits, which are the same for states that the same moves solve. */
  key(states: Int32Array, at: number, key: Int32Array): void;
  /** A key that a state also shares with its images under the puzzle's symmetries, which are as far from the goal. */
  symmetryKey(states: Int32Array, at: number, key: Int32Array): void;
}

export type MovePath = readonly number[];

/** A copy of a state after some moves. */
export function stateAfter(space: SearchSpace, start: Int32Array, path: MovePath): Int32Array {
  const state = start.slice();
  for (const move of path) space.applyMove(state, 0, move);
  return state;
}

export const undoPath = (space: SearchSpace, path: MovePath): number[] =>
  path.map((move) => space.inverse(move)).reverse();

/** Well-mixed bits of a number, to build keys from. */
export function scatter(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
