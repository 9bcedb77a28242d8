// Runs one pass of the optimiser. It slides a window along the solution, picks groups of the crates that move in the
// window, and runs the vicinity search on each group. Cheaper pushes replace the old ones at once.
import type { Budget } from "../../../core/contract/budget.ts";
import { seededRandom } from "../../../core/util/random.ts";
import type { EditableSolution } from "./editable-solution.ts";
import { type MoveCosts, VicinitySearch } from "./vicinity-search.ts";
import { SolutionWindow } from "./window.ts";

/** The settings of a pass: the crates in a group, the pushes in a window, and the work for each search. */
export type OptimiserPass = readonly [crates: number, length: number, work: number];

/** Searches are remembered so that they are not repeated. At this many (about 10 MB), the cache is cleared. */
const MOST_REMEMBERED = 100_000;

/** Improves one solution in place, pass after pass. */
export class WindowOptimiser {
  /** The move costs for which the solution has been proved optimal. */
  readonly provedOptimalFor = new Set<MoveCosts>();
  readonly #solution: EditableSolution;
  readonly #vicinitySearch: VicinitySearch;
  readonly #random = seededRandom("groups");
  /** For each search that has been tried, the work that it was given. */
  readonly #tried = new Map<string, number>();

  constructor(solution: EditableSolution) {
    this.#solution = solution;
    this.#vicinitySearch = new VicinitySearch(solution);
  }

  /** Runs a pass over the whole solution, and returns whether it improved anything. */
  runPass([crates, length, work]: OptimiserPass, moveCosts: MoveCosts, budget: Budget): boolean {
    if (this.provedOptimalFor.has(moveCosts)) return false;
    const solution = this.#solution;
    let hasGained = false;
    for (
      let start = solution.firstFree;
      start < solution.segments.length && budget.spend(length / 8);
      start += length >> 1
    ) {
      let window = new SolutionWindow(solution, start, length);
      for (let crate = 0; crate < window.stops.length; crate++) {
        if (!budget.spend(crates * (2 + window.stops.length / 8))) break;
        if (!this.#improve(window, window.groupAround(crate, crates, this.#random), moveCosts, work, budget)) continue;
        window = new SolutionWindow(solution, start, length);
        hasGained = true;
      }
      if (window.end === solution.segments.length) break;
    }
    return hasGained;
  }

  #improve(
    window: SolutionWindow,
    group: readonly number[],
    moveCosts: MoveCosts,
    work: number,
    budget: Budget,
  ): boolean {
    const solution = this.#solution;
    const key = `${window.hash} ${group} ${moveCosts.step}`;
    if ((this.#tried.get(key) ?? 0) >= work) return false;
    if (this.#tried.size >= MOST_REMEMBERED) this.#tried.clear();
    const outcome = this.#vicinitySearch.findCheaper(window, group, moveCosts, budget.part(work));
    this.#tried.set(key, outcome === "none" ? Number.POSITIVE_INFINITY : work);
    const isAllFree =
      window.pushes.length === solution.segments.length && group.length === solution.floor.crates.length;
    if (outcome === "none" && isAllFree) this.provedOptimalFor.add(moveCosts);
    if (typeof outcome === "string") return false;
    solution.replace(window.start, window.end, outcome, budget);
    return true;
  }
}
