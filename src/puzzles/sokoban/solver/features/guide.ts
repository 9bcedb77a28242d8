import type { Way } from "../hauls.ts";

/** What a guide makes of a position. Less is better. */
export interface Standing {
  /** The steps still to do. */
  left: number;
  /** The crates that stand where they will do harm. */
  strays: number;
  /** A fine measure, for positions that are otherwise alike. */
  distance: number;
}

/** A notion of progress, for a feature search to follow. Its own standing is that of the position last studied. */
export interface Guide extends Standing {
  readonly way: Way;
  /** Sees a position first, which is to become that node, and may take crates off it. Returns whether to go on. */
  arrive?(node: number, parent: number): boolean;
  /** Sizes up the present position, and returns whether it is worth going on from. */
  study(): boolean;
  /** Fills in the standing after a haul from the position studied. Returns whether it has a reason of its own for it. */
  foresee(from: number, stance: number, after: Standing): boolean;
}
