// The marks that hints and analysis put on the ball. A mark's x and y are its piece's wedge and ring.
import type { Mark, Overlay } from "../../core/contract/report.ts";
import type { BallShape } from "./level.ts";
import { type MasterballMove, moveFields } from "./moves.ts";
import { isMovedBy, type PiecePlace } from "./sphere.ts";

export const homeMark = ({ wedges }: BallShape, index: number): Mark => ({
  kind: "home",
  x: index % wedges,
  y: Math.floor(index / wedges),
});

export function moveMark(move: string): Mark {
  const { wedge, ring } = moveFields(move);
  return { kind: "move", x: wedge, y: ring, move };
}

/** An overlay in the form that the views need. */
export interface BallMarks {
  /** The move that a hint suggests. */
  readonly move?: MasterballMove;
  isHome(place: PiecePlace): boolean;
  /** Returns whether a piece is dimmed, which makes the pieces of the suggested move stand out. */
  isDimmed(place: PiecePlace): boolean;
}

export function readMarks(shape: BallShape, overlay: Overlay = []): BallMarks {
  const text = overlay.find(({ kind }) => kind === "move")?.move;
  const move = text ? moveFields(text) : undefined;
  const homes = new Set(overlay.filter(({ kind }) => kind === "home").map(({ x, y }) => y * shape.wedges + x));
  return {
    move,
    isHome: ({ wedge, ring }) => homes.has(ring * shape.wedges + wedge),
    isDimmed: (place) => move !== undefined && !isMovedBy(shape, move, place),
  };
}
