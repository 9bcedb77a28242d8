import type { Budget } from "../../../core/budget.ts";
import type { MovePath } from "../../../search/space.ts";
import { NO_CELL } from "../layout.ts";
import { DIRECTION_COUNT, EMPTY, type HexagonsBoard } from "./board.ts";
import type { HexagonsBound } from "./lower-bounds.ts";

/** The stack would not hold a deeper search, and no proof of that length would ever end. */
export const MAX_DEPTH = 2000;

export interface IdaStarResult {
  /** No solution is shorter. */
  readonly lowerBound: number;
  /** One of that length, if it was found. */
  readonly path?: MovePath;
}

/** Iterative deepening A* for a solution of at least `least` moves, and fewer than `known`. */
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

  /** Leaves the tiles and the bound as they were, unless it succeeds. The tile that has just moved stays put. */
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
