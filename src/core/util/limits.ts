// The limits on files and games, and the check that refuses a number outside its bounds.
import { throwInputError } from "./result.ts";
import { formatNumber } from "./text.ts";

/** Limits common to all puzzles. Each puzzle states its own largest board. */
export const LIMITS = {
  /** Room for the 900,000 levels of the Boxoban training set, which take about 105 MB and 10,800,000 lines. */
  fileBytes: 128 * 1024 * 1024,
  fileLines: 16_000_000,
  /**
   * The limits of a file that has to be parsed whole, such as JSON or XML, which takes many times its size in memory.
   * There is room for a million moves in the wordiest format. Links and run-length encoding may expand this far.
   */
  documentBytes: 32 * 1024 * 1024,
  documentLines: 4_000_000,
  /** Levels in one file. */
  levels: 1_000_000,
  /** How many of a file's levels are parsed when it is opened. Each later one is parsed when it is first used. */
  checkedLevels: 10_000,
  /** Moves in one game, its redo tail included. */
  moves: 1_000_000,
} as const;

/** Refuses a number that is not a whole one within bounds. Call it before allocating anything of that size. */
export function requireWithin(what: string, value: number, least: number, most: number, line?: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return throwInputError(`${what} must be from ${formatNumber(least)} to ${formatNumber(most)}, not ${value}`, line);
}

/** Refuses a file with too many levels. A reader calls it while it counts them, so that it stops at the limit. */
export function requireLevelCount(count: number): void {
  if (count > LIMITS.levels)
    throwInputError(`the file has more than the limit of ${formatNumber(LIMITS.levels)} levels`);
}
