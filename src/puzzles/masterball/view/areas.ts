// The coloured faces of a ball's pieces in a picture. Only those that move are worked out for each frame.
import { lately } from "../../../core/scene/lately.ts";
import type { Eye } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import type { Place } from "../sphere.ts";
import { type Patch, patchOf, visibleArea } from "./patch.ts";

/** The width of the seams between pieces, in radii. */
export const seamOf = ({ wedges, rings }: BallShape): number => Math.min(0.02, 0.13 / Math.sqrt(wedges * rings));

interface Face {
  readonly patch: Patch;
  readonly atRest: string;
}

const faces = { ball: lately<Face[]>(), north: lately<Face[]>(), south: lately<Face[]>() };

/** Gives path data of what shows of the piece at a place, to the eye itself or to one that has been turned from it. */
export function areasFor(shape: BallShape, eye: Eye): (place: Place, from: Eye) => string {
  const known = faces[eye.name]([shape.wedges, shape.rings, eye], () => []);
  // A polar view shows a quarter of the way round the ball in one radius, so its seams must be wider to look the same.
  const inset = seamOf(shape) * (eye.name === "ball" ? 0.55 : 0.7);
  const faceAt = (place: Place): Face => {
    const patch = patchOf(shape, place, inset);
    return { patch, atRest: visibleArea(eye, patch) };
  };
  return (place, from) => {
    const index = place.ring * shape.wedges + place.wedge;
    known[index] ??= faceAt(place);
    return from === eye ? known[index].atRest : visibleArea(from, known[index].patch);
  };
}
