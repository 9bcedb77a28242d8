// The interface between a permutation puzzle and the shared searches. States are runs of integers in typed arrays and
// moves are small integers, so that a search can handle millions of states without allocating objects.

/**
 * A puzzle as the searches see it. A state is `stateSize` consecutive numbers, starting at index `at` of an array that
 * may hold many states. A move is a number below `moveCount`. Every move has an inverse.
 */
export interface SearchSpace {
  readonly stateSize: number;
  readonly moveCount: number;
  /** The approximate cost of applying one move and computing one key, in a budget's units. */
  readonly work: number;
  /** Applies a move in place. If the move is blocked, it changes nothing and returns false. */
  applyMove(states: Int32Array, at: number, move: number): boolean;
  inverse(move: number): number;
  /** Writes a 64-bit hash of the state into `key`. States that the same moves solve have the same hash. */
  key(states: Int32Array, at: number, key: Int32Array): void;
  /** Writes a hash that is also the same for symmetric states, which are equally far from the goal. */
  symmetryKey(states: Int32Array, at: number, key: Int32Array): void;
}

export type MovePath = readonly number[];

/** Returns a new state: the one that these moves lead to. */
export function stateAfter(space: SearchSpace, start: Int32Array, path: MovePath): Int32Array {
  const state = start.slice();
  for (const move of path) space.applyMove(state, 0, move);
  return state;
}

/** Returns the moves that take a path back. */
export const undoPath = (space: SearchSpace, path: MovePath): number[] =>
  path.map((move) => space.inverse(move)).reverse();
