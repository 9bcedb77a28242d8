import type { Size } from "../../core/geometry.ts";
import { pointOf } from "../../core/grid.ts";
import type { Mark } from "../../core/report.ts";

/** The kinds of mark in Flow's overlays. */
export const MARK = {
  /** An empty cell that no path can pass through. */
  cutOff: "cut-off",
  /** A cell where a trial comes to a dead end. */
  stuck: "stuck",
  /** An end of a pair that can no longer be joined. */
  stranded: "stranded",
  /** A cell where two solutions differ. */
  ambiguous: "ambiguous",
  /** The `points` of the next stroke. `value` is the pair. */
  step: "step",
  /** The `points` of a drawn path that have to go, after the last that may stay. */
  wrong: "wrong",
  /** A cell that a reason rests on. */
  clue: "clue",
  /** A link between two `points` that follows on the way to a conclusion. */
  forced: "forced",
  /** A link between two `points` that is ruled out. */
  barred: "barred",
} as const;

type Kind = (typeof MARK)[keyof typeof MARK];

export const cellMarks = (size: Size, kind: Kind, cells: readonly number[]): Mark[] =>
  cells.map((cell) => ({ kind, ...pointOf(size, cell) }));

export function lineMark(size: Size, kind: Kind, cells: readonly number[], pair?: number): Mark {
  const points = cells.map((cell) => pointOf(size, cell));
  return { kind, ...points[0], points, value: pair };
}
