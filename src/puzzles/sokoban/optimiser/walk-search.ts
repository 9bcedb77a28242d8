// Finds the worker's shortest walks from one square, by a lazy breadth-first search. The search runs only until it
// reaches the square that is asked for, and continues from there for the next one.
import type { Floor } from "../solver/board/floor.ts";
import { LETTERS } from "../warehouse.ts";

/** A reusable search on a board that the caller owns. */
export class WalkSearch {
  readonly #next: Int32Array;
  readonly #blocked: Uint8Array;
  readonly #queue: Int32Array;
  /**
   * These tables are indexed by square. The steps and the direction are valid only where the stamp is the current one.
   */
  readonly #stamps: Int32Array;
  readonly #steps: Int32Array;
  readonly #cameBy: Uint8Array;
  #stamp = 0;
  #head = 0;
  #tail = 0;

  constructor({ size, next }: Floor, blocked: Uint8Array) {
    this.#next = next;
    this.#blocked = blocked;
    this.#queue = new Int32Array(size);
    this.#stamps = new Int32Array(size + 1);
    this.#steps = new Int32Array(size);
    this.#cameBy = new Uint8Array(size);
  }

  /** The work done since `begin`, in budget units. */
  get work(): number {
    return this.#head / 45;
  }

  /** Starts a new search from the worker's square. The board must not change while this search is in use. */
  begin(worker: number): void {
    this.#stamps[worker] = ++this.#stamp;
    this.#steps[worker] = this.#head = 0;
    this.#queue[0] = worker;
    this.#tail = 1;
  }

  /** Returns the length of the shortest walk to a square, or -1 if the square cannot be reached. */
  stepsTo(target: number): number {
    const next = this.#next;
    const blocked = this.#blocked;
    const queue = this.#queue;
    const stamps = this.#stamps;
    const steps = this.#steps;
    const stamp = this.#stamp;
    let head = this.#head;
    let tail = this.#tail;
    while (stamps[target] !== stamp && head < tail) {
      const square = queue[head++];
      for (let direction = 0; direction < 4; direction++) {
        const neighbour = next[4 * square + direction];
        if (blocked[neighbour] || stamps[neighbour] === stamp) continue;
        stamps[neighbour] = stamp;
        steps[neighbour] = steps[square] + 1;
        this.#cameBy[neighbour] = direction;
        queue[tail++] = neighbour;
      }
    }
    this.#head = head;
    this.#tail = tail;
    return stamps[target] === stamp ? steps[target] : -1;
  }

  /** Returns the LURD letters of the shortest walk to a square, which must be reachable. */
  walkTo(target: number): string {
    const letters = new Array<string>(this.stepsTo(target));
    for (let square = target, step = letters.length - 1; step >= 0; step--) {
      letters[step] = LETTERS[this.#cameBy[square]];
      square = this.#next[4 * square + (this.#cameBy[square] ^ 2)];
    }
    return letters.join("");
  }
}
