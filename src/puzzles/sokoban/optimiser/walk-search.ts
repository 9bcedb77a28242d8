import type { Floor } from "../solver/board/floor.ts";
import { LETTERS } from "../warehouse.ts";

/** Shortest walks from one square. The search goes only as far as the questions that it is asked. */
export class WalkSearch {
  readonly #next: Int32Array;
  readonly #blocked: Uint8Array;
  readonly #queue: Int32Array;
  /** By square. Steps and direction hold only where the stamp is the present one. */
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

  /** What the search has taken since it began, in a budget's units. */
  get work(): number {
    return this.#head / 45;
  }

  /** The board must then stay as it is. */
  begin(worker: number): void {
    this.#stamps[worker] = ++this.#stamp;
    this.#steps[worker] = this.#head = 0;
    this.#queue[0] = worker;
    this.#tail = 1;
  }

  /** -1 for a square that is out of reach. */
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

  /** The letters of the walk to a square that is in reach. */
  walkTo(target: number): string {
    const letters = new Array<string>(this.stepsTo(target));
    for (let square = target, step = letters.length - 1; step >= 0; step--) {
      letters[step] = LETTERS[this.#cameBy[square]];
      square = this.#next[4 * square + (this.#cameBy[square] ^ 2)];
    }
    return letters.join("");
  }
}
