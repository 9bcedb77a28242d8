import type { Budget } from "../../../core/budget.ts";
import type { Path } from "../../../search/space.ts";
import { NO_CELL } from "../layout.ts";
import { type Board, EMPTY, WAYS } from "./board.ts";
import type { Bound } from "./bounds.ts";

/** The stack would not hold a deeper search, and no proof of that length would ever end. */
export const DEEPEST = 2000;

export interface Proof {
  /** No solution is shorter. */
  readonly least: number;
  /** One of that length, if it was found. */
  readonly path?: Path;
}

/** Iterative deepening A* for a solution of at least `least` moves, and fewer than `known`. */
export function findShortest(
  board: Board,
  bound: Bound,
  start: Int32Array,
  least: number,
  known: number,
  budget: Budget,
): Proof {
  const { from, to, next } = board;
  const tiles = start.slice();
  const path: number[] = [];
  let isStopped = false;

  /** Leaves the tiles and the bound as they were, unless it succeeds. The tile that has just moved stays put. */
  function descend(gap: number, entered: number, left: number): boolean {
    const needed = bound.value(gap);
    if (needed === 0) return true;
    isStopped = !budget.spend(bound.work);
    if (needed > left) return false;
    for (let move = 0; move < WAYS && !isStopped; move++) {
      const leaves = from[WAYS * gap + move];
      if (leaves === NO_CELL || leaves === entered) continue;
      const enters = to[WAYS * gap + move];
      const tile = tiles[leaves];
      tiles[enters] = tile;
      tiles[leaves] = EMPTY;
      bound.move(tile, leaves, enters);
      if (descend(next[WAYS * gap + move], enters, left - 1)) return path.push(move) > 0;
      bound.move(tile, enters, leaves);
      tiles[leaves] = tile;
      tiles[enters] = EMPTY;
    }
    return false;
  }

  bound.reset(start, 0);
  const gap = start[board.cells];
  let limit = Math.max(least, bound.value(gap));
  for (; limit < Math.min(known, DEEPEST); limit++) {
    if (descend(gap, NO_CELL, limit)) return { least: path.length, path: path.reverse() };
    if (isStopped) break;
  }
  return { least: limit };
}
