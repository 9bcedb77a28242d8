// The kinds of mark that hints, analysis and reviews put on the board, and how a chance is written as a percentage.
// `view/overlay.ts` draws the marks.

import type { Mark } from "../../core/contract/report.ts";
import { clamp, type Size } from "../../core/util/geometry.ts";
import { pointOf } from "../../core/util/grid.ts";

export type MarkKind =
  /** The chance of a mine: `risk` on the frontier, `interior` away from all clues, and `estimate` if not exact. */
  | "risk"
  | "interior"
  | "estimate"
  /**
   * `clue` rings a clue that a deduction uses, and `boxed` marks one that a sentence must tell from the ringed ones.
   * Their `value`, if they have one, is the number of mines that the clue still needs.
   */
  | "clue"
  | "boxed"
  /** A dashed frame on a hidden cell that a hint speaks of, such as one that two clues share. */
  | "shared"
  /** What a cell would be if a supposition were true. */
  | "supposedSafe"
  | "supposedMine"
  | "safe"
  | "mine"
  | "guess"
  /** A flag that is wrong, or a clue that cannot be met. */
  | "wrong"
  /** In a review, `guessed` marks a guess that was necessary, and `needless` marks one that was not. */
  | "guessed"
  | "needless";

export function markCell(size: Size, kind: MarkKind, cell: number, value?: number): Mark {
  const { x, y } = pointOf(size, cell);
  return value === undefined ? { kind, x, y } : { kind, x, y, value };
}

export const markCells = (size: Size, kind: MarkKind, cells: readonly number[]): Mark[] =>
  cells.map((cell) => markCell(size, kind, cell));

/** Rounds a chance to a whole percentage. Only a certainty gives 0 or 100. A half goes up despite rounding errors. */
export const wholePercent = (chance: number): number =>
  chance === 0 || chance === 1 ? 100 * chance : clamp(Math.round(100 * chance + 1e-9), 1, 99);

export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance > 0.995 ? "over 99%" : `${wholePercent(chance)}%`;
}

export const isChance = ({ kind }: Mark): boolean => kind === "risk" || kind === "interior" || kind === "estimate";

/** The kind that a mark is drawn as. A chance of 0 is drawn as `safe`, and a chance of 1 as `mine`. */
export function displayKindOf(mark: Mark): MarkKind {
  if (isChance(mark) && mark.value === 0) return "safe";
  return isChance(mark) && mark.value === 1 ? "mine" : (mark.kind as MarkKind);
}
