// A haul takes one crate any distance while the others stay still. A "stance" is a crate's square, times four, plus
// the side of it on which the worker stands.
import { BiconnectedBlocks, type SquareGraph } from "./biconnected-blocks.ts";

/** The way a crate is moved. Each is also what turns the direction of a move into the worker's side of the crate. */
export const PUSH = 2;
export const PULL = 0;
export type MoveMode = typeof PUSH | typeof PULL;

export const oppositeMode = (mode: MoveMode): MoveMode => (mode === PUSH ? PULL : PUSH);

/** The push that ends in a stance. */
export const pushTo = ({ next }: SquareGraph, stance: number): number => 4 * next[stance] + ((stance & 3) ^ 2);

export const UNREACHED = 0xffff;

/** A breadth-first search over stances. Sides that the worker can walk between count as one stance. */
export class HaulSearch {
  readonly blocks: BiconnectedBlocks;
  /** The stances found, nearest first. The first `seeds` are where the search began. */
  readonly stances: Int32Array;
  /** Beside each stance: the sides that belong to it, and how many pushes or pulls away it is. */
  readonly sides: Uint8Array;
  readonly lengths: Int32Array;
  count = 0;
  startCount = 0;
  readonly #before: Int32Array;
  /** By square, the sides found so far. */
  readonly #found: Uint8Array;
  readonly #next: Int32Array;

  constructor(graph: SquareGraph) {
    this.blocks = new BiconnectedBlocks(graph);
    this.stances = new Int32Array(4 * graph.size);
    this.sides = new Uint8Array(4 * graph.size);
    this.lengths = new Int32Array(4 * graph.size);
    this.#before = new Int32Array(4 * graph.size);
    this.#found = new Uint8Array(graph.size + 1);
    this.#next = graph.next;
  }

  /** What the last search took, in a budget's units. */
  get work(): number {
    return 1 + (this.blocks.exploredCount + 2 * this.count) / 32;
  }

  /** Finds every haul of one crate that keeps off the barred squares. */
  searchCrate(blocked: Uint8Array, crate: number, worker: number, mode: MoveMode, barred: Uint8Array): void {
    this.#clear();
    blocked[crate] = 0;
    this.blocks.reset();
    this.blocks.explore(blocked, crate);
    this.#add(crate, this.blocks.sideTowards(crate, worker), -1, 0);
    this.#expandAll(blocked, mode, barred);
    blocked[crate] = 1;
  }

  /** Finds where a lone crate can be taken from any of the sources, with the worker starting on any side. */
  searchFromAny(sources: Iterable<number>, mode: MoveMode, blocked: Uint8Array, isExplored = false): void {
    this.#clear();
    if (!isExplored) this.blocks.reset();
    for (const source of sources) {
      this.blocks.explore(blocked, source);
      for (let side = 0; side < 4; side++) if (!blocked[this.#next[4 * source + side]]) this.#add(source, side, -1, 0);
    }
    this.#expandAll(blocked, mode, blocked);
  }

  /** By square, the fewest moves of a lone crate from any of the sources, or `UNREACHED`. */
  distances(sources: Iterable<number>, mode: MoveMode, blocked: Uint8Array): Uint16Array {
    this.searchFromAny(sources, mode, blocked);
    const distances = new Uint16Array(blocked.length).fill(UNREACHED);
    for (let index = this.count - 1; index >= 0; index--)
      distances[this.stances[index] >> 2] = Math.min(this.lengths[index], UNREACHED - 1);
    for (const source of sources) distances[source] = 0;
    return distances;
  }

  /** Whether the last search brought the crate to the square. */
  reaches(square: number): boolean {
    return this.#found[square] > 0;
  }

  reachesStance(stance: number): boolean {
    return (this.#found[stance >> 2] & (1 << (stance & 3))) !== 0;
  }

  /** The stances after each move on the way to one that was found, last first. */
  pathTo(stance: number): number[] {
    let index = this.startCount;
    while (this.stances[index] >> 2 !== stance >> 2 || !(this.sides[index] & (1 << (stance & 3)))) {
      if (++index >= this.count) throw new Error("a haul cannot be made again");
    }
    const path: number[] = [];
    for (; index >= this.startCount; index = this.#before[index]) path.push(this.stances[index]);
    return path;
  }

  #clear(): void {
    for (let index = 0; index < this.count; index++) this.#found[this.stances[index] >> 2] = 0;
    this.count = 0;
  }

  #add(square: number, side: number, before: number, length: number): void {
    if (this.#found[square] & (1 << side)) return;
    const sides = this.blocks.joined(square, side);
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
