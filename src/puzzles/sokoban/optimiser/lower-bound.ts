import type { Budget } from "../../../core/budget.ts";
import { HaulSearch, PULL, UNREACHED } from "../solver/board/hauls.ts";
import type { EditableSolution } from "./editable-solution.ts";
import type { SolutionWindow } from "./window.ts";

/** A lower bound on the pushes that take some crates of a stretch to where they end it, whichever goes where. */
export class GroupLowerBound {
  readonly #solution: EditableSolution;
  readonly #haulSearch: HaulSearch;
  /** The wall, and the crates that stand still throughout the stretch. */
  readonly #stationary: Uint8Array;
  #window: SolutionWindow | undefined;
  /** By crate of the stretch, then by square: the pushes to that crate's last square. */
  #known: Uint16Array[] = [];
  #distances: Uint16Array[] = [];
  #leastExcess = new Int32Array(0);

  constructor(solution: EditableSolution) {
    this.#solution = solution;
    this.#haulSearch = new HaulSearch(solution.floor);
    this.#stationary = solution.floor.emptyBoard();
  }

  /** The tape is wound to the stretch's start. Returns whether the budget allowed it. */
  prepare(window: SolutionWindow, group: readonly number[], budget: Budget): boolean {
    const stationary = this.#stationary;
    if (window !== this.#window || 4 * stationary.byteLength * window.stops.length > budget.bytes) this.#known = [];
    if (window !== this.#window) {
      this.#window = window;
      stationary.set(this.#solution.blocked);
      for (const [first] of window.stops) stationary[first] = 0;
    }
    for (const crate of group) {
      if (this.#known[crate]) continue;
      this.#known[crate] = this.#haulSearch.distances(window.stops[crate].slice(-1), PULL, stationary);
      if (!budget.spend(this.#haulSearch.work)) return false;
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
