// Finds the corrals of a position by flood fill. A corral is a connected area of free squares that the worker cannot
// reach. Its fence is the set of crates next to it.
import type { SokobanPosition } from "./position.ts";
import type { SquareSet } from "./square-set.ts";

/** The corrals of a position, numbered from 0. Call `find` again after the position changes. */
export class Corrals {
  count = 0;
  /** For each corral, `seeds` holds one of its squares, and `hasGoal` says whether it contains a goal. */
  readonly seeds: Int32Array;
  readonly hasGoal: Uint8Array;
  /** The fence of corral `n` is `#fences` from `#starts[n]` up to `#starts[n + 1]`. A crate may be listed twice. */
  readonly #fences: Int32Array;
  readonly #starts: Int32Array;
  readonly #position: SokobanPosition;
  readonly #queue: Int32Array;
  /**
   * For each square, the number of its corral plus `#first`. Raising `#first` discards the old labels without clearing.
   */
  readonly #labels: Int32Array;
  #first = 1;

  constructor(position: SokobanPosition) {
    const { size } = position.floor;
    this.#position = position;
    this.seeds = new Int32Array(size);
    this.hasGoal = new Uint8Array(size);
    this.#fences = new Int32Array(4 * position.crates.length);
    this.#starts = new Int32Array(size + 1);
    this.#queue = new Int32Array(size);
    this.#labels = new Int32Array(size + 1);
  }

  /** Returns the number of the corral that contains the square. The square must be in a corral. */
  at(square: number): number {
    return this.#labels[square] - this.#first;
  }

  /**
   * For a square that the worker cannot reach, returns the square itself if it has a crate, or else its corral's seed.
   */
  representativeOf(square: number): number {
    return this.#position.blocked[square] ? square : this.seeds[this.at(square)];
  }

  /** Adds the crates beside a corral to a set. */
  addFence(corral: number, set: SquareSet): void {
    for (let index = this.#starts[corral]; index < this.#starts[corral + 1]; index++) set.add(this.#fences[index]);
  }

  find(): void {
    const position = this.#position;
    const { blocked, floor, crates } = position;
    this.#first += this.count;
    this.count = 0;
    if (this.#first > 2 ** 29) {
      this.#labels.fill(0);
      this.#first = 1;
    }
    let unseen = floor.size - position.count - position.regionSize;
    // The floor is connected, so every corral has a crate next to it.
    for (let edge = 0; unseen > 0; edge++) {
      const seed = floor.next[4 * crates[edge >> 2] + (edge & 3)];
      if (!blocked[seed] && !position.reaches(seed) && this.#labels[seed] < this.#first) unseen -= this.#fill(seed);
    }
  }

  /** Labels a new corral and lists its fence. Returns the number of its squares. */
  #fill(seed: number): number {
    const { blocked, floor } = this.#position;
    const { next, wall, isGoal } = floor;
    const labels = this.#labels;
    const queue = this.#queue;
    const label = this.#first + this.count;
    let fenceEnd = this.#starts[this.count];
    let hasGoal = 0;
    let size = 1;
    labels[seed] = label;
    queue[0] = seed;
    for (let index = 0; index < size; index++) {
      const square = queue[index];
      hasGoal |= isGoal[square];
      for (let edge = 4 * square; edge < 4 * square + 4; edge++) {
        const neighbour = next[edge];
        if (neighbour === wall || labels[neighbour] === label) continue;
        if (blocked[neighbour]) this.#fences[fenceEnd++] = neighbour;
        else {
          labels[neighbour] = label;
          queue[size++] = neighbour;
        }
      }
    }
    this.seeds[this.count] = seed;
    this.hasGoal[this.count] = hasGoal;
    this.#starts[++this.count] = fenceEnd;
    return size;
  }
}
