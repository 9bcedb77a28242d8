// The level of a day. It depends on the date alone, so everyone gets the same one without a network.
import { Budget } from "../contract/budget.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Generated } from "../contract/skills.ts";
import type { Result } from "../util/result.ts";
import { generate } from "./tasks.ts";

export interface CalendarDay {
  /** Such as `2027-03-01`. */
  readonly date: string;
  /** From 0 for Monday. */
  readonly weekday: number;
}

/** A generator may find nothing for a seed, though seldom. */
const SEEDS = 8;

export async function dailyLevel<Level>(
  puzzle: Puzzle<Level>,
  { date, weekday }: CalendarDay,
  budget = new Budget(),
): Promise<Result<Generated<Level>>> {
  for (let draw = 1; ; draw++) {
    const made = await generate(puzzle, puzzle.week[weekday], `daily/${date}/${draw}`, budget);
    // A search that was stopped has not refused its seed, and the next seed's level is not the day's.
    if (made.ok || budget.isSpent || draw === SEEDS) return made;
  }
}
