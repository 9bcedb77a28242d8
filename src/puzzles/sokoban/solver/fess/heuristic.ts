// The interface through which a FESS search measures progress. The same search follows a packing order, looks for one,
// or approaches a set of targets, depending on the heuristic that it is given.
import type { MoveMode } from "../board/hauls.ts";

/** The features that a heuristic computes for a position. For each, less is better. */
export interface ProgressFeatures {
  /** The number of steps still to do. The heuristic defines what a step is. */
  remaining: number;
  /** The number of crates that stand where they will block progress. */
  outOfPlan: number;
  /** A finer measure, which separates positions that are otherwise equal. */
  distance: number;
}

/** A measure of progress. Its own feature fields describe the position at the last call to `evaluate`. */
export interface ProgressHeuristic extends ProgressFeatures {
  readonly mode: MoveMode;
  /**
   * Is called before the current position becomes `node`, and may remove crates from it. Returns false to reject it.
   */
  prepareNode?(node: number, parent: number): boolean;
  /** Computes the features of the current position. Returns false if the position is not worth searching from. */
  evaluate(): boolean;
  /**
   * Writes to `after` the features that a haul would give the evaluated position. Returns whether the heuristic itself
   * recommends the haul.
   */
  evaluateHaul(from: number, stance: number, after: ProgressFeatures): boolean;
}
