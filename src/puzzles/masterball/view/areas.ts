// The coloured faces of a ball's pieces in a picture. Only those that move are worked out for each frame.
import { lately } from "../../../core/scene/lately.ts";
import type { Eye } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import type { Place } from "../sphere.ts";
import { type Patch, patchOf, visibleArea } from "./patch.ts";

/** The width of the seams between pieces, in radii. */
export const seamOf = ({ wedges, rings }: BallShape): number => Math.min(0.02, 0.13 / Math.sqrt(wedges * rings));

/** A patch lasts while the ball is looked round, and its area at rest only while the eye keeps still. */
const memory = () => ({ patches: lately<Patch[]>(), resting: lately<string[]>() });
const memories = { ball: memory(), north: memory(), south: memory() };

/** Gives path data of what shows of the piece at a place, to the eye itself or to one that has been turned from it. */
export function areasFor(shape: BallShape, eye: Eye): (place: Place, from: Eye) => string {
  const size = [shape.wedges, shape.rings];
  const patches = memories[eye.name].patches(size, () => []);
  const resting = memories[eye.name].resting([size, eye], () => []);
  // A polar view shows a quarter of the way round the ball in one radius, so its seams must be wider to look the same.
  const inset = seamOf(shape) * (eye.name === "ball" ? 0.55 : 0.7);
  return (place, from) => {
    const index = place.ring * shape.wedges + place.wedge;
    patches[index] ??= patchOf(shape, place, inset);
    if (from !== eye) return visibleArea(from, patches[index]);
    resting[index] ??= visibleArea(eye, patches[index]);
    return resting[index];
  };
}
