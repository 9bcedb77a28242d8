// The limits on files and games, and the checks that refuse a number outside its bounds.
import { throwInputError } from "./result.ts";
import { formatNumber } from "./text.ts";

/** The limits that apply to all puzzles. Each puzzle also has its own largest board. */
export const LIMITS = {
  /** The largest file. The 900,000 levels of the Boxoban training set take about 105 MB. */
  fileBytes: 128 * 1024 * 1024,
  /** The most lines in a file. The Boxoban training set has about 10,800,000. */
  fileLines: 16_000_000,
  /**
   * The largest file that has to be parsed whole, such as JSON or XML, which takes many times its size in memory. It
   * has room for a million moves in the most verbose format. Links and run-length encoding may expand this far.
   */
  documentBytes: 32 * 1024 * 1024,
  /** The most lines in a file that has to be parsed whole. */
  documentLines: 4_000_000,
  /** The most files in a zip or a folder. Together they may be as large as `documentBytes`. */
  archiveFiles: 20_000,
  /** The most levels in one file. A collection that is already stored opens whatever its size. */
  levels: 1_000_000,
  /** How many of a file's levels are parsed when it is opened. Each later one is parsed when it is first used. */
  checkedLevels: 10_000,
  /** The most moves in one game, including the undone ones. */
  moves: 1_000_000,
} as const;

/**
 * Returns the value, or throws an input error unless it is a whole number within the bounds. Call it before allocating
 * anything of that size.
 */
export function requireWithin(what: string, value: number, least: number, most: number, line?: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return throwInputError(`${what} must be from ${formatNumber(least)} to ${formatNumber(most)}, not ${value}`, line);
}

/** Refuses a file with too many levels. A reader calls it while it counts them, so that it stops at the limit. */
export function requireLevelCount(count: number, limit: number): void {
  if (count > limit) throwInputError(`the file has more than the limit of ${formatNumber(limit)} levels`);
}
