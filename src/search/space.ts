/**
 * A puzzle as the searches see it. A state is `size` numbers in a row, from `at` in an array that may hold many, and
 * a move is a number below `moves`. Every move can be undone by another.
 */
export interface Space {
  readonly size: number;
  readonly moves: number;
  /** About what a move and a key cost together, in a budget's units. */
  readonly work: number;
  /** Changes the state, unless the move is blocked. */
  make(states: Int32Array, at: number, move: number): boolean;
  inverse(move: number): number;
  /** Writes 64 bits, which are the same for states that the same moves solve. */
  key(states: Int32Array, at: number, key: Int32Array): void;
  /** A key that a state also shares with its images under the puzzle's symmetries, which are as far from the goal. */
  likeness(states: Int32Array, at: number, key: Int32Array): void;
}

export type Path = readonly number[];

/** A copy of a state after some moves. */
export function after(space: Space, start: Int32Array, path: Path): Int32Array {
  const state = start.slice();
  for (const move of path) space.make(state, 0, move);
  return state;
}

export const undoing = (space: Space, path: Path): number[] => path.map((move) => space.inverse(move)).reverse();

/** Well-mixed bits of a number, to build keys from. */
export function scatter(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
