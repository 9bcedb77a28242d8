// The coloured faces of a ball's pieces in a picture. Only those that move are worked out for each frame.
import { lately } from "../../../core/scene/lately.ts";
import type { Eye } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import type { Place, Vector } from "../sphere.ts";
import { patchOf, visibleArea } from "./patch.ts";

export interface Carried extends Place {
  /** Where a move has taken the piece's points, if one is carrying it. */
  readonly carry?: (point: Vector) => Vector;
}

/** The width of the seams between pieces, in radii. */
export const seamOf = ({ wedges, rings }: BallShape): number => Math.min(0.02, 0.13 / Math.sqrt(wedges * rings));

/** A polar view shows a quarter of the way round the ball in one radius, so its seams must be wider to look the same. */
const areaOf = (shape: BallShape, piece: Carried, eye: Eye): string =>
  visibleArea(eye, patchOf(shape, piece, piece.carry, seamOf(shape) * (eye.name === "ball" ? 0.55 : 0.7)));

/** By eye, the areas of the pieces at rest. */
const resting = { ball: lately<string[]>(), north: lately<string[]>(), south: lately<string[]>() };

/** Path data of what shows of each piece, given in the order of their places. */
export function areasOf(shape: BallShape, pieces: readonly Carried[], eye: Eye): string[] {
  const areas = resting[eye.name]([shape.wedges, shape.rings, eye], () => []);
  return pieces.map((piece, index) => {
    if (piece.carry) return areaOf(shape, piece, eye);
    areas[index] ??= areaOf(shape, piece, eye);
    return areas[index];
  });
}
