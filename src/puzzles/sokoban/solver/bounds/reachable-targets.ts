// Finds, for every square, the set of targets that a lone crate there could be moved to. One backward search from all
// the targets builds a graph of stances, and then bit sets of targets are propagated along its edges.
import type { Floor } from "../board/floor.ts";
import { type HaulSearch, type MoveMode, oppositeMode, PULL } from "../board/hauls.ts";
import { flipBit, wordsFor } from "./bipartite-matching.ts";

/** `bits` holds the set of reachable targets for each square, in the layout that `BipartiteMatcher` takes. */
export interface ReachableTargets {
  readonly bits: Int32Array;
  /** Holds 1 for each square from which no target can be reached. */
  readonly barred: Uint8Array;
}

/** Computes `ReachableTargets` for fixed targets. After each call, `work` holds the work that it took. */
export class ReachableTargetFinder {
  work = 0;
  readonly #floor: Floor;
  readonly #haulSearch: HaulSearch;
  readonly #targets: Uint16Array;
  readonly #mode: MoveMode;
  readonly #indexOf: Int32Array;
  readonly #edges: Int32Array;
  readonly #flow: Int32Array;

  constructor(floor: Floor, haulSearch: HaulSearch, targets: Uint16Array, mode: MoveMode) {
    this.#floor = floor;
    this.#haulSearch = haulSearch;
    this.#targets = targets;
    this.#mode = mode;
    this.#indexOf = new Int32Array(4 * floor.size);
    this.#edges = new Int32Array(8 * floor.size);
    this.#flow = new Int32Array(4 * floor.size);
  }

  /** Treats the `blocked` squares as walls. A blocked target can be reached only from its own square. */
  find(blocked: Uint8Array): ReachableTargets {
    const { size } = this.#floor;
    const targets = this.#targets;
    const haulSearch = this.#haulSearch;
    const words = wordsFor(targets.length);
    const bits = new Int32Array(size * words);
    const barred = new Uint8Array(size + 1).fill(1);
    const flow = this.#flow;
    for (let target = 0; target < targets.length; target++) {
      flipBit(bits, target, targets[target] * words);
      barred[targets[target]] = 0;
    }
    const back = oppositeMode(this.#mode);
    haulSearch.searchFromAny(
      targets.filter((target) => !blocked[target]),
      back,
      blocked,
    );
    const { stances, count } = haulSearch;
    const end = this.#listEdges(blocked, back);
    this.work = 2 * haulSearch.work;
    for (let word = 0; word < words; word++) {
      for (let index = 0; index < count; index++) flow[index] = bits[(stances[index] >> 2) * words + word];
      this.#propagate(end);
      for (let index = 0; index < count; index++) bits[(stances[index] >> 2) * words + word] |= flow[index];
    }
    for (let index = 0; index < count; index++) barred[stances[index] >> 2] = 0;
    return { bits, barred };
  }

  /** Lists the moves between the stances just found, as pairs of indices. Returns the length of the list. */
  #listEdges(blocked: Uint8Array, mode: MoveMode): number {
    const { next } = this.#floor;
    const { stances, sides, count } = this.#haulSearch;
    const indexOf = this.#indexOf;
    let end = 0;
    for (let index = 0; index < count; index++)
      for (let side = 0; side < 4; side++)
        if (sides[index] & (1 << side)) indexOf[(stances[index] & ~3) + side] = index;
    for (let index = 0; index < count; index++) {
      for (let side = 0; side < 4; side++) {
        const to = next[(stances[index] & ~3) + (side ^ mode)];
        if (!(sides[index] & (1 << side)) || blocked[to] || (mode === PULL && blocked[next[4 * to + side]])) continue;
        this.#edges[end++] = index;
        this.#edges[end++] = indexOf[4 * to + side];
      }
    }
    return end;
  }

  /** Copies bits along the edges, backwards and forwards through the list, until nothing changes. */
  #propagate(end: number): void {
    const edges = this.#edges;
    const flow = this.#flow;
    for (let moved = 1; moved !== 0; this.work += end / 256) {
      moved = 0;
      for (let edge = end - 2; edge >= 0; edge -= 2) flow[edges[edge + 1]] |= flow[edges[edge]];
      for (let edge = 0; edge < end; edge += 2) {
        moved |= flow[edges[edge]] & ~flow[edges[edge + 1]];
        flow[edges[edge + 1]] |= flow[edges[edge]];
      }
    }
  }
}
