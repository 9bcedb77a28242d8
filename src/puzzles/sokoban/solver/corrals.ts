import type { Position } from "./position.ts";

/** The corrals of a position: the connected free squares that the worker cannot reach. */
export class Corrals {
  count = 0;
  /** Corral `n` is `squares` from `starts[n]` up to `starts[n + 1]`. */
  readonly squares: Int32Array;
  readonly starts: Int32Array;
  readonly #position: Position;
  /** By square, its corral plus `#first`, which rises so that nothing need be cleared. */
  readonly #label: Int32Array;
  #first = 1;

  constructor(position: Position) {
    const { size } = position.floor;
    this.#position = position;
    this.squares = new Int32Array(size);
    this.starts = new Int32Array(size + 1);
    this.#label = new Int32Array(size + 1);
  }

  /** Negative for a square that is in none. */
  at(square: number): number {
    return this.#label[square] - this.#first;
  }

  find(): void {
    const position = this.#position;
    const { blocked, floor } = position;
    const { next } = floor;
    const { squares } = this;
    const label = this.#label;
    const first = this.#first + this.count;
    const total = floor.size - position.count - position.regionSize;
    this.#first = first;
    this.count = 0;
    for (let seed = 0, size = 0; size < total; seed++) {
      if (blocked[seed] || label[seed] >= first || position.reaches(seed)) continue;
      const own = first + this.count;
      label[seed] = own;
      squares[size++] = seed;
      for (let index = size - 1; index < size; index++) {
        for (let edge = 4 * squares[index]; edge < 4 * squares[index] + 4; edge++) {
          const neighbour = next[edge];
          if (blocked[neighbour] || label[neighbour] === own) continue;
          label[neighbour] = own;
          squares[size++] = neighbour;
        }
      }
      this.starts[++this.count] = size;
    }
  }
}
