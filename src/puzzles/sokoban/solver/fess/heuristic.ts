import type { MoveMode } from "../board/hauls.ts";

/** What a guide makes of a position. Less is better. */
export interface ProgressFeatures {
  /** The steps still to do. */
  remaining: number;
  /** The crates that stand where they will do harm. */
  outOfPlan: number;
  /** A fine measure, for positions that are otherwise alike. */
  distance: number;
}

/** A notion of progress, for a feature search to follow. Its own standing is that of the position last studied. */
export interface ProgressHeuristic extends ProgressFeatures {
  readonly mode: MoveMode;
  /** Sees a position first, which is to become that node, and may take crates off it. Returns whether to go on. */
  prepareNode?(node: number, parent: number): boolean;
  /** Sizes up the present position, and returns whether it is worth going on from. */
  evaluate(): boolean;
  /** Fills in the standing after a haul from the position studied. Returns whether it has a reason of its own for it. */
  evaluateHaul(from: number, stance: number, after: ProgressFeatures): boolean;
}
