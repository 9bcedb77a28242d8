// The marks that hints and analyses put on a Flow board. view/overlay.ts draws them.

import type { Mark } from "../../core/contract/report.ts";
import type { Size } from "../../core/util/geometry.ts";
import { pointOf } from "../../core/util/grid.ts";
import type { PlaceGraph } from "./board/graph.ts";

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
  /** The end of a path that a hint is about. */
  head: "head",
  /** The way that a path would take, or must take, in a hint's reason. Its pair is in `value`. */
  way: "way",
  /** The four `points` of a place where a path would double back. */
  uTurn: "u-turn",
} as const;

type Kind = (typeof MARK)[keyof typeof MARK];

/** What is marked. If it has a graph, marks are given as places, and both lanes of a bridge mark the bridge's cell. */
interface MarkedBoard extends Size {
  readonly graph?: PlaceGraph;
}

const pointAt = (board: MarkedBoard, place: number) => pointOf(board, board.graph?.cellOf(place) ?? place);

export const cellMarks = (board: MarkedBoard, kind: Kind, places: readonly number[]): Mark[] =>
  places.map((place) => ({ kind, ...pointAt(board, place) }));

/** Makes a mark that runs through the places in order. */
export function lineMark(board: MarkedBoard, kind: Kind, places: readonly number[], pair?: number): Mark {
  const points = places.map((place) => pointAt(board, place));
  return { kind, ...points[0], points, value: pair };
}
