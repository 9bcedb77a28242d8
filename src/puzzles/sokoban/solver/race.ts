import { best } from "../../../core/lists.ts";
import { plural } from "../../../core/words.ts";
import type { Search, Workshop } from "./workshop.ts";

/** The work of one turn: long enough for a search's tables to get back into the processor's cache. */
const TURN = 2000;
const WORK_BETWEEN_WORDS = 250_000;

export interface Entrant {
  readonly search: Search;
  /** Its part of the work, beside the others'. */
  readonly share: number;
  /** How much the others do, for each of their shares, before it begins. */
  readonly delay?: number;
}

export type Ending = "solved" | "exhausted" | "out of memory" | "out of time";

/**
 * Gives turns to whichever search has had least of its share, until one of them settles the matter. When memory runs
 * short, the search that holds most drops out.
 */
export function race(shop: Workshop, entrants: readonly Entrant[]): Ending {
  const { budget, trail } = shop;
  const runners = entrants.map(({ search, share, delay = 0 }) => ({ search, share, clock: delay, bytes: 0 }));
  let nextWord = budget.work + WORK_BETWEEN_WORDS;
  while (runners.length > 0) {
    // A table that doubles needs room for both copies.
    if (2 * runners.reduce((sum, { bytes }) => sum + bytes, shop.bytes) > budget.bytes) {
      if (2 * shop.bytes > budget.bytes) return "out of memory";
      const largest = best(runners, ({ bytes }) => bytes);
      largest.search.return("ended");
      runners.splice(runners.indexOf(largest), 1);
      continue;
    }
    const runner = runners.reduce((least, other) => (other.clock < least.clock ? other : least));
    const start = budget.work;
    while (budget.work < start + TURN) {
      const { value } = runner.search.next();
      if (trail.solution) return "solved";
      // A search that was cut short has proved nothing, whatever it says.
      if (!budget.spend(0.1)) return "out of time";
      if (value === "exhausted") return value;
      if (value === "ended") {
        runners.splice(runners.indexOf(runner), 1);
        break;
      }
      runner.bytes = value;
    }
    runner.clock += (budget.work - start) / runner.share;
    if (budget.work < nextWord) continue;
    nextWord = budget.work + WORK_BETWEEN_WORDS;
    budget.tell(`${plural(trail.size, "position")} searched`);
  }
  // The plain searches never just end, so they were dropped.
  return "out of memory";
}
