// Finds which sides of a crate the worker can walk between, for every square that the crate could stand on. `routes.ts`
// uses this to find where a dragged crate can go.
//
// Two sides are connected exactly when their edges to the square lie in the same biconnected component (a "block") of
// the open squares. Hopcroft and Tarjan's depth-first search finds all the blocks at once.
import type { Size } from "../../core/util/geometry.ts";
import { adjacentCell, NO_CELL } from "../../core/util/grid.ts";

/** The biconnected blocks of the open squares that are connected to `start`. */
export class CrateSides {
  /** The discovery time of each square, counted from 1. */
  readonly #order: Int32Array;
  /** For each square, the block of the edge by which the search came to it. */
  readonly #block: Int32Array;

  constructor(size: Size, start: number, isOpen: (square: number) => boolean) {
    const area = size.width * size.height;
    const order = new Int32Array(area);
    const block = new Int32Array(area);
    const low = new Int32Array(area);
    const tried = new Uint8Array(area);
    const path = [start];
    const unassigned: number[] = [];
    let met = 1;
    order[start] = low[start] = met;
    while (path.length > 0) {
      const square = path[path.length - 1];
      if (tried[square] < 4) {
        const next = adjacentCell(size, square, tried[square]++);
        if (next === NO_CELL || !isOpen(next)) continue;
        if (order[next] > 0) {
          low[square] = Math.min(low[square], order[next]);
          continue;
        }
        order[next] = low[next] = ++met;
        path.push(next);
        unassigned.push(next);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent === undefined) break;
      low[parent] = Math.min(low[parent], low[square]);
      if (low[square] < order[parent]) continue;
      for (const member of unassigned.splice(unassigned.lastIndexOf(square))) block[member] = order[square];
    }
    this.#order = order;
    this.#block = block;
  }

  /** Returns whether the worker can walk between `a` and `b`, two open neighbours of `square`, without entering it. */
  connected(square: number, a: number, b: number): boolean {
    return this.#blockOf(square, a) === this.#blockOf(square, b);
  }

  /** An edge belongs to the block of the end that was discovered later. */
  #blockOf(a: number, b: number): number {
    return this.#block[this.#order[a] > this.#order[b] ? a : b];
  }
}
