import { refuse } from "./problem.ts";
import { figure } from "./words.ts";

/** Limits common to all puzzles. Each puzzle states its own largest board. */
export const LIMITS = {
  /** Room for a million moves in the wordiest format. */
  fileBytes: 32 * 1024 * 1024,
  fileLines: 4_000_000,
  /** Moves in one game, its redo tail included. */
  moves: 1_000_000,
} as const;

/** Refuses a number that is not a whole one within bounds. Call it before allocating anything of that size. */
export function requireWithin(what: string, value: number, least: number, most: number, line?: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(`${what} must be from ${figure(least)} to ${figure(most)}, not ${value}`, line);
}
