// Runs several searches on one thread by giving them turns, in proportion to their shares (fair-share scheduling).
// Turns are measured in work and not in time, so the result is the same on every machine.
import { maxBy } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import type { ResumableSearch, SearchContext } from "./context.ts";

/** A turn is long enough for a search's tables to get back into the processor's cache. */
const WORK_PER_TURN = 2000;
const WORK_BETWEEN_REPORTS = 250_000;

export interface ScheduledSearch {
  readonly search: ResumableSearch;
  /** The search's share of the work, relative to the other searches' shares. */
  readonly share: number;
  /** The search starts once the others have done this much work per share. */
  readonly delay?: number;
}

type SchedulerResult = "solved" | "exhausted" | "out of memory" | "out of time";

/**
 * Gives each turn to the search that has done the least work per share, until one finds a solution or proves that there
 * is none. When memory runs short, the search that holds the most is dropped. Once the budget's work has reached
 * `splitAt`, the other threads that the budget offers are asked to start.
 */
export function runSearches(
  context: SearchContext,
  searches: readonly ScheduledSearch[],
  splitAt = Number.POSITIVE_INFINITY,
): SchedulerResult {
  const { budget, transpositions } = context;
  const active = searches.map(({ search, share, delay = 0 }) => ({ search, share, workPerShare: delay, bytes: 0 }));
  let nextReport = budget.work + WORK_BETWEEN_REPORTS;
  while (active.length > 0) {
    if (budget.work >= splitAt) budget.split();
    // A table that doubles needs room for both copies.
    if (2 * active.reduce((sum, { bytes }) => sum + bytes, context.bytes) > budget.bytes) {
      if (2 * context.bytes > budget.bytes) return "out of memory";
      const largest = maxBy(active, ({ bytes }) => bytes);
      largest.search.return("ended");
      active.splice(active.indexOf(largest), 1);
      continue;
    }
    const current = active.reduce((least, other) => (other.workPerShare < least.workPerShare ? other : least));
    const start = budget.work;
    while (budget.work < start + WORK_PER_TURN) {
      const { value } = current.search.next();
      if (transpositions.solution) return "solved";
      // A search that the budget interrupted has proved nothing, even if it returns `exhausted`.
      if (!budget.spend(0.1)) return "out of time";
      if (value === "exhausted") return value;
      if (value === "ended") {
        active.splice(active.indexOf(current), 1);
        break;
      }
      current.bytes = value;
    }
    current.workPerShare += (budget.work - start) / current.share;
    if (budget.work < nextReport) continue;
    nextReport = budget.work + WORK_BETWEEN_REPORTS;
    budget.reportProgress(`${plural(transpositions.size, "position")} searched`);
  }
  // The searches by single moves do not end without a result, so they must have been dropped for lack of memory.
  return "out of memory";
}
