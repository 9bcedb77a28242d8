// What hints, analysis and reviews show on the board.
import { clamp, type Size } from "../../core/geometry.ts";
import { pointOf } from "../../core/grid.ts";
import type { Mark } from "../../core/report.ts";

export type MarkKind =
  /** A mine's probability: beside a clue, away from all clues, and where it is not exact. */
  | "risk"
  | "interior"
  | "estimate"
  /** A clue that a deduction uses, and a cell that two of them share. */
  | "clue"
  | "shared"
  | "safe"
  | "mine"
  | "guess"
  /** A flag that is wrong, or a clue that cannot be met. */
  | "wrong"
  /** In a review: a guess that had to be made, and one that did not. */
  | "guessed"
  | "needless";

export function markCell(size: Size, kind: MarkKind, cell: number, value?: number): Mark {
  const { x, y } = pointOf(size, cell);
  return value === undefined ? { kind, x, y } : { kind, x, y, value };
}

export const markCells = (size: Size, kind: MarkKind, cells: readonly number[]): Mark[] =>
  cells.map((cell) => markCell(size, kind, cell));

/** A probability in hundredths. Only a certainty rounds to 0 or 100. */
export const wholePercent = (chance: number): number =>
  chance === 0 || chance === 1 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);

export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance > 0.995 ? "over 99%" : `${wholePercent(chance)}%`;
}

export const isChance = ({ kind }: Mark): boolean => kind === "risk" || kind === "interior" || kind === "estimate";

/** A probability that is a certainty is shown as one. */
export function displayKindOf(mark: Mark): MarkKind {
  if (isChance(mark) && mark.value === 0) return "safe";
  return isChance(mark) && mark.value === 1 ? "mine" : (mark.kind as MarkKind);
}
