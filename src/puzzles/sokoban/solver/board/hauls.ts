// Finds hauls, which the Sokoban literature calls macro moves. A haul pushes or pulls one crate any distance while the
// other crates stay still.
//
// The method is a breadth-first search over stances. A stance is a crate's square together with the side of it on which
// the worker stands, encoded as `4 * square + side`.
import { BiconnectedBlocks, type SideConnections, type SquareGraph } from "./biconnected-blocks.ts";

/** Whether crates are pushed or pulled. The values are chosen so that `direction ^ mode` is the worker's side. */
export const PUSH = 2;
export const PULL = 0;
export type MoveMode = typeof PUSH | typeof PULL;

export const oppositeMode = (mode: MoveMode): MoveMode => (mode === PUSH ? PULL : PUSH);

/** Returns the push that ends in the given stance. */
export const pushTo = ({ next }: SquareGraph, stance: number): number => 4 * next[stance] + ((stance & 3) ^ 2);

/** The distance of a square that cannot be reached. */
export const UNREACHED = 0xffff;

/** A reusable search for hauls. Sides of a crate that the worker can walk between count as one stance. */
export class HaulSearch {
  readonly blocks: BiconnectedBlocks;
  /** The first `count` elements are the stances found, nearest first. The search began at the first `startCount`. */
  readonly stances: Int32Array;
  /** For each stance found, a bit mask of its sides, and its distance in pushes or pulls. */
  readonly sides: Uint8Array;
  readonly lengths: Int32Array;
  count = 0;
  startCount = 0;
  #connections: SideConnections;
  readonly #before: Int32Array;
  /** For each square, a bit mask of the sides found so far. */
  readonly #found: Uint8Array;
  readonly #next: Int32Array;

  constructor(graph: SquareGraph) {
    this.#connections = this.blocks = new BiconnectedBlocks(graph);
    this.stances = new Int32Array(4 * graph.size);
    this.sides = new Uint8Array(4 * graph.size);
    this.lengths = new Int32Array(4 * graph.size);
    this.#before = new Int32Array(4 * graph.size);
    this.#found = new Uint8Array(graph.size + 1);
    this.#next = graph.next;
  }

  /** The work of the last search, in budget units. */
  get work(): number {
    return 0.3 + ((this.#connections === this.blocks ? this.blocks.exploredCount : 0) + 2 * this.count) / 32;
  }

  /** Finds every haul of one crate that never puts it on a `barred` square. */
  searchCrate(blocked: Uint8Array, crate: number, worker: number, mode: MoveMode, barred: Uint8Array): void {
    const { blocks } = this;
    blocked[crate] = 0;
    blocks.reset();
    blocks.explore(blocked, crate);
    this.searchStance(blocked, 4 * crate + blocks.sideTowards(crate, worker), blocks, mode, barred);
  }

  /** Does the same as `searchCrate`, for a caller that already knows how the sides of squares are connected. */
  searchStance(
    blocked: Uint8Array,
    stance: number,
    connections: SideConnections,
    mode: MoveMode,
    barred: Uint8Array,
  ): void {
    const crate = stance >> 2;
    this.#begin(connections);
    blocked[crate] = 0;
    this.#add(crate, stance & 3, -1, 0);
    this.#expandAll(blocked, mode, barred);
    blocked[crate] = 1;
  }

  /** Finds where a lone crate can be taken from any of the sources, with the worker starting on any side. */
  searchFromAny(sources: Iterable<number>, mode: MoveMode, blocked: Uint8Array, isExplored = false): void {
    this.#begin(this.blocks);
    if (!isExplored) this.blocks.reset();
    for (const source of sources) {
      this.blocks.explore(blocked, source);
      for (let side = 0; side < 4; side++) if (!blocked[this.#next[4 * source + side]]) this.#add(source, side, -1, 0);
    }
    this.#expandAll(blocked, mode, blocked);
  }

  /** Returns for each square the fewest moves that bring a lone crate there from any source, or `UNREACHED`. */
  distances(sources: Iterable<number>, mode: MoveMode, blocked: Uint8Array): Uint16Array {
    this.searchFromAny(sources, mode, blocked);
    const distances = new Uint16Array(blocked.length).fill(UNREACHED);
    for (let index = this.count - 1; index >= 0; index--)
      distances[this.stances[index] >> 2] = Math.min(this.lengths[index], UNREACHED - 1);
    for (const source of sources) distances[source] = 0;
    return distances;
  }

  /** Returns whether the last search brought the crate to the square. */
  reaches(square: number): boolean {
    return this.#found[square] > 0;
  }

  reachesStance(stance: number): boolean {
    return (this.#found[stance >> 2] & (1 << (stance & 3))) !== 0;
  }

  /** Returns the stance after each move on the way to a stance that was found, in reverse order. */
  pathTo(stance: number): number[] {
    let index = this.startCount;
    while (this.stances[index] >> 2 !== stance >> 2 || !(this.sides[index] & (1 << (stance & 3)))) {
      if (++index >= this.count) throw new Error("a haul cannot be made again");
    }
    const path: number[] = [];
    for (; index >= this.startCount; index = this.#before[index]) path.push(this.stances[index]);
    return path;
  }

  #begin(connections: SideConnections): void {
    this.#connections = connections;
    for (let index = 0; index < this.count; index++) this.#found[this.stances[index] >> 2] = 0;
    this.count = 0;
  }

  #add(square: number, side: number, before: number, length: number): void {
    if (this.#found[square] & (1 << side)) return;
    const sides = this.#connections.joined(square, side);
    const index = this.count++;
    this.#found[square] |= sides;
    this.stances[index] = 4 * square + side;
    this.sides[index] = sides;
    this.lengths[index] = length;
    this.#before[index] = before;
  }

  #expandAll(blocked: Uint8Array, mode: MoveMode, barred: Uint8Array): void {
    const next = this.#next;
    this.startCount = this.count;
    for (let index = 0; index < this.count; index++) {
      const square = this.stances[index] >> 2;
      const sides = this.sides[index];
      for (let side = 0; side < 4; side++) {
        if (!(sides & (1 << side))) continue;
        const to = next[4 * square + (side ^ mode)];
        if (blocked[to] || barred[to] || (mode === PULL && blocked[next[4 * to + side]])) continue;
        this.#add(to, side, index, this.lengths[index] + 1);
      }
    }
  }
}
