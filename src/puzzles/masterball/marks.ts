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

/** Makes a mark on one piece: a tick (`home`), a ring round it (`piece`), or a diamond where one goes (`target`). */
export const markAt = (kind: "home" | "piece" | "target", { wedge, ring }: PiecePlace): Mark => ({
  kind,
  x: wedge,
  y: ring,
});

/** An overlay in the form that the views need. */
export interface BallMarks {
  /** The move that a hint suggests. */
  readonly move?: MasterballMove;
  isHome(place: PiecePlace): boolean;
  /** Returns whether a piece is one that a hint is about. */
  isRinged(place: PiecePlace): boolean;
  /** Returns whether a hint takes a piece to this place. */
  isTarget(place: PiecePlace): boolean;
  /** Returns whether the suggested move moves a piece. */
  isMoved(place: PiecePlace): boolean;
  /** Whether the marks come with words, which may refer to wedges by their numbers. */
  readonly hasWords: boolean;
}

export function readMarks(shape: BallShape, overlay: Overlay = []): BallMarks {
  const text = overlay.find(({ kind }) => kind === "move")?.move;
  const move = text ? moveFields(text) : undefined;
  const hasMark = (wanted: string) => {
    const marked = new Set(overlay.filter(({ kind }) => kind === wanted).map(({ x, y }) => y * shape.wedges + x));
    return ({ wedge, ring }: PiecePlace) => marked.has(ring * shape.wedges + wedge);
  };
  return {
    move,
    isHome: hasMark("home"),
    isRinged: hasMark("piece"),
    isTarget: hasMark("target"),
    isMoved: (place) => move !== undefined && isMovedBy(shape, move, place),
    hasWords: overlay.some(({ kind }) => ["move", "piece", "target"].includes(kind)),
  };
}
