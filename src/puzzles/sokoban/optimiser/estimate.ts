import type { Budget } from "../../../core/budget.ts";
import { Hauls, PULL, UNREACHED } from "../solver/hauls.ts";
import type { Stretch } from "./stretch.ts";
import type { Tape } from "./tape.ts";

/** A lower bound on the pushes that take some crates of a stretch to where they end it, whichever goes where. */
export class Estimate {
  readonly #tape: Tape;
  readonly #hauls: Hauls;
  /** The wall, and the crates that stand still throughout the stretch. */
  readonly #still: Uint8Array;
  #stretch: Stretch | undefined;
  /** By crate of the stretch, then by square: the pushes to that crate's last square. */
  #known: Uint16Array[] = [];
  #distances: Uint16Array[] = [];
  #leastExcess = new Int32Array(0);

  constructor(tape: Tape) {
    this.#tape = tape;
    this.#hauls = new Hauls(tape.floor);
    this.#still = tape.floor.emptyBoard();
  }

  /** The tape is wound to the stretch's start. Returns whether the budget allowed it. */
  aimAt(stretch: Stretch, group: readonly number[], budget: Budget): boolean {
    const still = this.#still;
    if (stretch !== this.#stretch || 4 * still.byteLength * stretch.rests.length > budget.bytes) this.#known = [];
    if (stretch !== this.#stretch) {
      this.#stretch = stretch;
      still.set(this.#tape.blocked);
      for (const [first] of stretch.rests) still[first] = 0;
    }
    for (const crate of group) {
      if (this.#known[crate]) continue;
      this.#known[crate] = this.#hauls.distances(stretch.rests[crate].slice(-1), PULL, still);
      if (!budget.spend(this.#hauls.work)) return false;
    }
    this.#distances = group.map((crate) => this.#known[crate]);
    this.#leastExcess = new Int32Array(group.length);
    return true;
  }

  /**
   * Each crate's nearest target, plus what each target's nearest crate needs beyond that. It is the cheapest matching
   * itself for two crates, and for any number that must pass through one door.
   */
  of(squares: Uint16Array): number {
    const distances = this.#distances;
    const leastExcess = this.#leastExcess;
    const { length } = distances;
    let total = 0;
    for (let crate = 0; crate < length; crate++) {
      const square = squares[crate];
      let nearest = UNREACHED;
      for (let target = 0; target < length; target++) nearest = Math.min(nearest, distances[target][square]);
      if (nearest === UNREACHED) return Number.POSITIVE_INFINITY;
      total += nearest;
      for (let target = 0; target < length; target++) {
        const excess = distances[target][square] - nearest;
        if (crate === 0 || excess < leastExcess[target]) leastExcess[target] = excess;
      }
    }
    for (let target = 0; target < length; target++) total += leastExcess[target];
    return total;
  }
}
