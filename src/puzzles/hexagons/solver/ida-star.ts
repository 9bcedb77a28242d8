// Iterative deepening A* (IDA*) for Hexagons, which finds a shortest solution. It repeats a depth-first search with a
// limit that rises by one move each time, and abandons a branch when the lower bound shows that it cannot finish within
// the limit. Each search that fails proves that a solution needs more moves.

import type { Budget } from "../../../core/contract/budget.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import type { MovePath } from "../../../search/space.ts";
import { DIRECTION_COUNT, EMPTY, type HexagonsBoard } from "./board.ts";
import type { HexagonsBound } from "./lower-bounds.ts";

/** The limit on the depth. A deeper search would overflow the stack, and would never finish anyway. */
export const MAX_DEPTH = 2000;

export interface IdaStarResult {
  /** It has been proved that no solution has fewer moves than this. */
  readonly lowerBound: number;
  /** A solution of exactly that length, if one was found. */
  readonly path?: MovePath;
}

/** Searches for a solution of at least `lowerBound` moves, and fewer than `upperBound`. */
export function idaStar(
  board: HexagonsBoard,
  bound: HexagonsBound,
  start: Int32Array,
  lowerBound: number,
  upperBound: number,
  budget: Budget,
): IdaStarResult {
  const { from, to, next } = board;
  const tiles = start.slice();
  const path: number[] = [];
  let isStopped = false;

  /**
   * Searches depth first with `left` moves to spare. Unless it succeeds, it restores the tiles and the bound. It does
   * not move the tile on `entered`, which has just moved.
   */
  function descend(gap: number, entered: number, left: number): boolean {
    const needed = bound.value(gap);
    if (needed === 0) return true;
    isStopped = !budget.spend(bound.work);
    if (needed > left) return false;
    for (let move = 0; move < DIRECTION_COUNT && !isStopped; move++) {
      const leaves = from[DIRECTION_COUNT * gap + move];
      if (leaves === NO_CELL || leaves === entered) continue;
      const enters = to[DIRECTION_COUNT * gap + move];
      const tile = tiles[leaves];
      tiles[enters] = tile;
      tiles[leaves] = EMPTY;
      bound.move(tile, leaves, enters);
      if (descend(next[DIRECTION_COUNT * gap + move], enters, left - 1)) return path.push(move) > 0;
      bound.move(tile, enters, leaves);
      tiles[leaves] = tile;
      tiles[enters] = EMPTY;
    }
    return false;
  }

  bound.reset(start, 0);
  const gap = start[board.cellCount];
  let limit = Math.max(lowerBound, bound.value(gap));
  for (; limit < Math.min(upperBound, MAX_DEPTH); limit++) {
    if (descend(gap, NO_CELL, limit)) return { lowerBound: path.length, path: path.reverse() };
    if (isStopped) break;
  }
  return { lowerBound: limit };
}
