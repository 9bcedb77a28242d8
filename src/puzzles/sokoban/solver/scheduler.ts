import { best } from "../../../core/lists.ts";
import { plural } from "../../../core/words.ts";
import type { ResumableSearch, SearchContext } from "./context.ts";

/** The work of one turn: long enough for a search's tables to get back into the processor's cache. */
const WORK_PER_TURN = 2000;
const WORK_BETWEEN_REPORTS = 250_000;

export interface ScheduledSearch {
  readonly search: ResumableSearch;
  /** Its part of the work, beside the others'. */
  readonly share: number;
  /** How much the others do, for each of their shares, before it begins. */
  readonly delay?: number;
}

export type SchedulerResult = "solved" | "exhausted" | "out of memory" | "out of time";

/**
 * Gives turns to whichever search has had least of its share, until one of them settles the matter. When memory runs
 * short, the search that holds most drops out.
 */
export function runSearches(context: SearchContext, searches: readonly ScheduledSearch[]): SchedulerResult {
  const { budget, transpositions } = context;
  const active = searches.map(({ search, share, delay = 0 }) => ({ search, share, workPerShare: delay, bytes: 0 }));
  let nextReport = budget.work + WORK_BETWEEN_REPORTS;
  while (active.length > 0) {
    // A table that doubles needs room for both copies.
    if (2 * active.reduce((sum, { bytes }) => sum + bytes, context.bytes) > budget.bytes) {
      if (2 * context.bytes > budget.bytes) return "out of memory";
      const largest = best(active, ({ bytes }) => bytes);
      largest.search.return("ended");
      active.splice(active.indexOf(largest), 1);
      continue;
    }
    const current = active.reduce((least, other) => (other.workPerShare < least.workPerShare ? other : least));
    const start = budget.work;
    while (budget.work < start + WORK_PER_TURN) {
      const { value } = current.search.next();
      if (transpositions.solution) return "solved";
      // A search that was cut short has proved nothing, whatever it says.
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
    budget.tell(`${plural(transpositions.size, "position")} searched`);
  }
  // The plain searches never just end, so they were dropped.
  return "out of memory";
}
