// Generates a puzzle's daily level. The date is the seed, so every player gets the same level without a network.
import { Budget } from "../contract/budget.ts";
import { describeMissing } from "../contract/features.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Generated } from "../contract/skills.ts";
import { failure, type Result } from "../util/result.ts";
import { generate } from "./tasks.ts";

export interface CalendarDay {
  /** The date in ISO form, such as `2027-03-01`. */
  readonly date: string;
  /** The day of the week, from 0 for Monday to 6 for Sunday. */
  readonly weekday: number;
}

/** How many seeds are tried for one day. A generator occasionally finds no level for a seed. */
const MAX_SEEDS = 8;

/** Generates the level of a day, with the settings that `puzzle.week` has for its weekday. */
export async function dailyLevel<Level>(
  puzzle: Puzzle<Level>,
  { date, weekday }: CalendarDay,
  budget = new Budget(),
): Promise<Result<Generated<Level>>> {
  if (!puzzle.week) return failure(describeMissing(puzzle.id, "daily"));
  for (let attempt = 1; ; attempt++) {
    const generated = await generate(puzzle, puzzle.week[weekday], `daily/${date}/${attempt}`, budget);
    // If the budget ran out, this seed might still have a level. Trying the next seed would then give this player a
    // different level from everyone else's.
    if (generated.ok || budget.isSpent || attempt === MAX_SEEDS) return generated;
  }
}
