// What hints and analysis show on the ball. A mark's x and y are its piece's wedge and ring.
import type { Mark, Overlay } from "../../core/report.ts";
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

export interface BallMarks {
  readonly move?: MasterballMove;
  isHome(place: PiecePlace): boolean;
  /** Whether a piece should step back, so that those which the overlay is about stand out. */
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
