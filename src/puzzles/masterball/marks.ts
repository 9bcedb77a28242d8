// What hints and analysis show on the ball. A mark's x and y are its piece's wedge and ring.
import type { Mark, Overlay } from "../../core/report.ts";
import type { BallShape } from "./level.ts";
import { fieldsOf, type Move } from "./moves.ts";
import { isCarried, type Place } from "./sphere.ts";

export const homeMark = ({ wedges }: BallShape, index: number): Mark => ({
  kind: "home",
  x: index % wedges,
  y: Math.floor(index / wedges),
});

export function moveMark(move: string): Mark {
  const { wedge, ring } = fieldsOf(move);
  return { kind: "move", x: wedge, y: ring, move };
}

export interface Advice {
  readonly move?: Move;
  isHome(place: Place): boolean;
  /** Whether a piece should step back, so that those which the overlay is about stand out. */
  isAside(place: Place): boolean;
}

export function adviceOf(shape: BallShape, overlay: Overlay = []): Advice {
  const text = overlay.find(({ kind }) => kind === "move")?.move;
  const move = text ? fieldsOf(text) : undefined;
  const homes = new Set(overlay.filter(({ kind }) => kind === "home").map(({ x, y }) => y * shape.wedges + x));
  return {
    move,
    isHome: ({ wedge, ring }) => homes.has(ring * shape.wedges + wedge),
    isAside: (place) => move !== undefined && !isCarried(shape, move, place),
  };
}
