// Computes and caches the outline of each piece in a picture of the ball. Only the outlines of moving pieces are
// computed again for each frame.
import { memoizeLast } from "../../../core/scene/memoize.ts";
import type { BallShape } from "../level.ts";
import type { Projection } from "../projections.ts";
import type { PiecePlace } from "../sphere.ts";
import { patchOf, type SpherePatch, visibleArea } from "./patch.ts";

/** The width of the seams between pieces, in radii. */
export const seamOf = ({ wedges, rings }: BallShape): number => Math.min(0.02, 0.13 / Math.sqrt(wedges * rings));

/** Patches stay valid when the view angle changes. The outlines of resting pieces are valid for one angle only. */
const createCache = () => ({ patches: memoizeLast<SpherePatch[]>(), resting: memoizeLast<string[]>() });
const caches = { ball: createCache(), north: createCache(), south: createCache() };

/**
 * Returns a function that gives the path data of a piece's visible part. Its `from` is either this projection, or a
 * rotated copy of it for a piece that is moving.
 */
export function areasFor(shape: BallShape, projection: Projection): (place: PiecePlace, from: Projection) => string {
  const size = [shape.wedges, shape.rings];
  const patches = caches[projection.name].patches(size, () => []);
  const resting = caches[projection.name].resting([size, projection], () => []);
  // A polar view fits a quarter of the ball's circumference into one radius, so it needs wider seams to look the same.
  const inset = seamOf(shape) * (projection.name === "ball" ? 0.55 : 0.7);
  return (place, from) => {
    const index = place.ring * shape.wedges + place.wedge;
    patches[index] ??= patchOf(shape, place, inset);
    if (from !== projection) return visibleArea(from, patches[index]);
    resting[index] ??= visibleArea(projection, patches[index]);
    return resting[index];
  };
}
