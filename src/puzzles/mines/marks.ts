// What hints, analysis and reviews show on the board, and how it reads as text.
import { clamp, type Size } from "../../core/geometry.ts";
import { cellAt, pointOf } from "../../core/grid.ts";
import { rowsOf } from "../../core/lists.ts";
import type { Mark, Overlay } from "../../core/report.ts";
import { MARKS } from "./field.ts";
import type { MinesView } from "./rules.ts";

/** Each kind of mark in three characters. A `_` is what the cell shows, and `%%` the mark's value. */
const TEXTS = {
  /** A mine's probability: beside a clue, away from all clues, and where it is not exact. */
  risk: " %%",
  interior: " %%",
  estimate: "~%%",
  /** A clue that a deduction uses, and a cell that two of them share. */
  clue: "[_]",
  shared: " _ ",
  safe: " o ",
  mine: " ! ",
  guess: " ? ",
  /** A flag that is wrong, or a clue that cannot be met. */
  wrong: ">_<",
  /** In a review: a guess that had to be made, and one that did not. */
  guessed: "(_)",
  needless: "{_}",
} as const;

export type MarkKind = keyof typeof TEXTS;

export function markAt(size: Size, kind: MarkKind, cell: number, value?: number): Mark {
  const { x, y } = pointOf(size, cell);
  return value === undefined ? { kind, x, y } : { kind, x, y, value };
}

export const marksAt = (size: Size, kind: MarkKind, cells: readonly number[]): Mark[] =>
  cells.map((cell) => markAt(size, kind, cell));

/** A probability in hundredths. Only a certainty rounds to 0 or 100. */
export const hundredths = (chance: number): number =>
  chance === 0 || chance === 1 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance > 0.995 ? "over 99%" : `${hundredths(chance)}%`;
}

export const isChance = ({ kind }: Mark): boolean => kind === "risk" || kind === "interior" || kind === "estimate";

/** A probability that is a certainty is shown as one. */
export function kindOf(mark: Mark): MarkKind {
  if (isChance(mark) && mark.value === 0) return "safe";
  return isChance(mark) && mark.value === 1 ? "mine" : (mark.kind as MarkKind);
}

export function markText(view: MinesView, mark: Mark): string {
  const value = String(hundredths(mark.value ?? 0)).padStart(2, "0");
  return TEXTS[kindOf(mark)].replace("_", MARKS[view.cells[cellAt(view, mark)]]).replace("%%", value);
}

export function markedRows(view: MinesView, overlay: Overlay): string[] {
  const texts = Array.from(view.cells, (shown) => ` ${MARKS[shown]} `);
  for (const mark of overlay) texts[cellAt(view, mark)] = markText(view, mark);
  return rowsOf(texts, view.width).map((row) => row.join("").trimEnd());
}
