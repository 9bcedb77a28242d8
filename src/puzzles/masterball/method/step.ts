// What the human method knows about a position: how far it has come, and which steps it could take next.
import { modulo } from "../../../core/util/geometry.ts";
import type { BallShape } from "../level.ts";
import type { PiecePlace } from "../sphere.ts";
import type { MethodCase } from "./names.ts";
import type { BallHalf } from "./sequences.ts";

/** One use of a technique. All places are those before the step, apart from `target`. */
export interface BallStep {
  readonly case: MethodCase;
  readonly moves: readonly string[];
  /** The piece that the step is about. */
  readonly piece: PiecePlace;
  /** Where that piece is after the step. */
  readonly target: PiecePlace;
  /** The pieces that this stage has already put right. */
  readonly done: readonly PiecePlace[];
  /** The two north pieces outside the row, once the row is complete. */
  readonly spares?: readonly PiecePlace[];
  /** The half that the step flips first. */
  readonly half?: BallHalf;
}

export interface Assessment {
  readonly stage: string;
  /** About the number of pieces that the method has put right. Only a piece that is put right raises it. */
  readonly progress: number;
  /** The equally good next steps, of which there is at least one. They are only worked out on request. */
  steps(): BallStep[];
}

/** Returns a place in a ring. The wedge may be any whole number, and is counted round the ball. */
export const placeIn = ({ wedges }: BallShape, ring: number, wedge: number): PiecePlace => ({
  ring,
  wedge: modulo(wedge, wedges),
});
