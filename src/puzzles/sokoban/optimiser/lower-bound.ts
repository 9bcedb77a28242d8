// The A* heuristic of the optimiser's search. It is a lower bound on the pushes that take a group of crates to the
// squares where they end a window, with any crate going to any of those squares.
import type { Budget } from "../../../core/contract/budget.ts";
import { HaulSearch, PULL, UNREACHED } from "../solver/board/hauls.ts";
import type { EditableSolution } from "./editable-solution.ts";
import type { SolutionWindow } from "./window.ts";

/** Computes the bound for one group of crates at a time. Call `prepare` for each new group. */
export class GroupLowerBound {
  readonly #solution: EditableSolution;
  readonly #haulSearch: HaulSearch;
  /** Holds 1 for the wall, and for the crates that do not move during the window. */
  readonly #stationary: Uint8Array;
  #window: SolutionWindow | undefined;
  /** For each crate of the window, the pushes from every square to that crate's last square. */
  #known: Uint16Array[] = [];
  #distances: Uint16Array[] = [];
  #leastExcess = new Int32Array(0);

  constructor(solution: EditableSolution) {
    this.#solution = solution;
    this.#haulSearch = new HaulSearch(solution.floor);
    this.#stationary = solution.floor.emptyBoard();
  }

  /**
   * Computes a group's distances. The solution's board must be at the window's start. Returns false if the budget ran
   * out.
   */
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
   * Returns the bound for crates on these squares. It adds each crate's distance to its nearest target, and for each
   * target the least extra distance that any crate needs to go there instead. This equals the minimum-cost matching for
   * two crates, and for any number of crates that must pass through one door.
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
