// The marks that hints and analyses put on a Flow board. view/overlay.ts draws them.

import type { Mark } from "../../core/contract/report.ts";
import type { Size } from "../../core/util/geometry.ts";
import { pointOf } from "../../core/util/grid.ts";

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
  /** The next stroke. Its cells are in `points`, and its pair is in `value`. */
  step: "step",
  /** The wrong part of a drawn path. The first of its `points` is the last cell that may stay. */
  wrong: "wrong",
  /** A cell that a hint's reason depends on. */
  clue: "clue",
  /** A link between two `points` that is deduced on the way to a hint's conclusion. */
  forced: "forced",
  /** A link between two `points` that is ruled out. */
  barred: "barred",
} as const;

type Kind = (typeof MARK)[keyof typeof MARK];

export const cellMarks = (size: Size, kind: Kind, cells: readonly number[]): Mark[] =>
  cells.map((cell) => ({ kind, ...pointOf(size, cell) }));

/** Makes a mark that runs through the cells in order. */
export function lineMark(size: Size, kind: Kind, cells: readonly number[], pair?: number): Mark {
  const points = cells.map((cell) => pointOf(size, cell));
  return { kind, ...points[0], points, value: pair };
}
