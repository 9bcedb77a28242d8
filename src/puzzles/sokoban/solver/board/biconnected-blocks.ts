// Finds which sides of a crate the worker can walk between, for every square that the crate could stand on.
//
// Two sides are connected exactly when their edges to the square lie in the same biconnected component (a "block") of
// the free squares. Hopcroft and Tarjan's depth-first search finds all the blocks at once. This version allocates
// nothing per search.

/** The squares and their neighbours, numbered as in `Floor`. */
export interface SquareGraph {
  readonly size: number;
  readonly next: Int32Array;
}

/** Knows how the worker can walk around the crate that a haul moves. */
export interface SideConnections {
  /** Returns a bit mask of the sides of a square that are connected to `side`, which must be free. */
  joined(square: number, side: number): number;
}

/** The biconnected blocks of the regions that have been explored since the last `reset`. */
export class BiconnectedBlocks implements SideConnections {
  readonly #next: Int32Array;
  /** The discovery time of each square. The clock keeps running between searches, so nothing has to be cleared. */
  readonly #order: Int32Array;
  /** For each square, the latest discovery time in its subtree. */
  readonly #last: Int32Array;
  readonly #low: Int32Array;
  /** For each square, the block of the edge by which the search reached it. */
  readonly #block: Int32Array;
  readonly #parent: Int32Array;
  readonly #tried: Uint8Array;
  readonly #met: Int32Array;
  #clock = 0;
  #since = 0;

  constructor({ size, next }: SquareGraph) {
    this.#next = next;
    this.#order = new Int32Array(size + 1);
    this.#last = new Int32Array(size);
    this.#low = new Int32Array(size);
    this.#block = new Int32Array(size);
    this.#parent = new Int32Array(size);
    this.#tried = new Uint8Array(size);
    this.#met = new Int32Array(size);
  }

  /** The number of squares explored since the last `reset`. */
  get exploredCount(): number {
    return this.#clock - this.#since;
  }

  reset(): void {
    if (this.#clock > 2 ** 29) {
      this.#order.fill(0);
      this.#clock = 0;
    }
    this.#since = this.#clock;
  }

  /** Finds the blocks of the free region that contains `root`. Does nothing if that region is already explored. */
  explore(blocked: Uint8Array, root: number): void {
    const next = this.#next;
    const order = this.#order;
    const low = this.#low;
    const parent = this.#parent;
    const tried = this.#tried;
    const met = this.#met;
    const since = this.#since;
    if (order[root] > since) return;
    let clock = this.#clock;
    let count = 0;
    order[root] = low[root] = ++clock;
    parent[root] = -1;
    for (let square = root, direction = 0; ; ) {
      if (direction < 4) {
        const neighbour = next[4 * square + direction++];
        if (blocked[neighbour]) continue;
        if (order[neighbour] > since) {
          if (order[neighbour] < low[square]) low[square] = order[neighbour];
          continue;
        }
        tried[square] = direction;
        parent[neighbour] = square;
        order[neighbour] = low[neighbour] = ++clock;
        met[count++] = square = neighbour;
        direction = 0;
        continue;
      }
      this.#last[square] = clock;
      const above = parent[square];
      if (above < 0) break;
      if (low[square] < low[above]) low[above] = low[square];
      square = above;
      direction = tried[square];
    }
    const block = this.#block;
    block[root] = -1;
    for (let index = 0; index < count; index++) {
      const square = met[index];
      block[square] = low[square] >= order[parent[square]] ? square : block[parent[square]];
    }
    this.#clock = clock;
  }

  /** The square must have been explored. */
  joined(square: number, side: number): number {
    const own = this.#blockAt(square, side);
    let sides = 0;
    for (let other = 0; other < 4; other++) if (this.#blockAt(square, other) === own) sides |= 1 << other;
    return sides;
  }

  /**
   * Returns a side of `square` that the worker can walk to without crossing it. Both must be in one explored region.
   */
  sideTowards(square: number, worker: number): number {
    const when = this.#order[worker];
    let above = 0;
    for (let side = 0; side < 4; side++) {
      const neighbour = this.#next[4 * square + side];
      if (this.#order[neighbour] <= this.#since) continue;
      if (neighbour === this.#parent[square]) above = side;
      else if (this.#parent[neighbour] === square && when >= this.#order[neighbour] && when <= this.#last[neighbour])
        return side;
    }
    return above;
  }

  /**
   * Returns the block of the edge on this side, or -1 if the side is not free. An edge belongs to the block of the end
   * that was discovered later.
   */
  #blockAt(square: number, side: number): number {
    const neighbour = this.#next[4 * square + side];
    const when = this.#order[neighbour];
    return when <= this.#since ? -1 : this.#block[when > this.#order[square] ? neighbour : square];
  }
}
