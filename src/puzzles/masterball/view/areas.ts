// The coloured faces of a ball's pieces in a picture. Only those that move are worked out for each frame.
import { lately } from "../../../core/scene/lately.ts";
import type { BallShape } from "../level.ts";
import type { Projection } from "../projections.ts";
import type { PiecePlace } from "../sphere.ts";
import { patchOf, type SpherePatch, visibleArea } from "./patch.ts";

/** The width of the seams between pieces, in radii. */
export const seamOf = ({ wedges, rings }: BallShape): number => Math.min(0.02, 0.13 / Math.sqrt(wedges * rings));

/** A patch lasts while the ball is looked round, and its area at rest only while the eye keeps still. */
const createCache = () => ({ patches: lately<SpherePatch[]>(), resting: lately<string[]>() });
const caches = { ball: createCache(), north: createCache(), south: createCache() };

/** Gives path data of what shows of the piece at a place, to the eye itself or to one that has been turned from it. */
export function areasFor(shape: BallShape, projection: Projection): (place: PiecePlace, from: Projection) => string {
  const size = [shape.wedges, shape.rings];
  const patches = caches[projection.name].patches(size, () => []);
  const resting = caches[projection.name].resting([size, projection], () => []);
  // A polar view shows a quarter of the way round the ball in one radius, so its seams must be wider to look the same.
  const inset = seamOf(shape) * (projection.name === "ball" ? 0.55 : 0.7);
  return (place, from) => {
    const index = place.ring * shape.wedges + place.wedge;
    patches[index] ??= patchOf(shape, place, inset);
    if (from !== projection) return visibleArea(from, patches[index]);
    resting[index] ??= visibleArea(projection, patches[index]);
    return resting[index];
  };
}
