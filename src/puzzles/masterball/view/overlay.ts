// What hints and analysis show on the pictures of the ball.
import { range } from "../../../core/lists.ts";
import type { Shape } from "../../../core/scene/shapes.ts";
import { arrow } from "../../../core/scene/signs.ts";
import type { BallShape } from "../level.ts";
import { flippedHalfStart, isTurn, type MasterballMove } from "../moves.ts";
import { facing, type Projection, project } from "../projections.ts";
import {
  dot3,
  FULL_TURN,
  linearCombination,
  longitudeOf,
  NORTH,
  pointAt,
  rotationOf,
  type Vector3,
} from "../sphere.ts";

export const BODY_COLOUR = "#191b22";

/** A flip's arrow circles the middle of its half at this angle. */
const FLIP_CIRCLE = 0.95;
/** Half an arrow's length on the unit sphere, and the most that it may bend to either side. */
const [TURN_REACH, FLIP_REACH, MAX_BEND] = [0.55, 0.8, 1.1];
const SAMPLES = 24;

/** A point that a move carries, where the eye sees it best, and how much of the move an arrow shows on either side. */
type Anchor = [point: Vector3, share: number];

function turnAnchor({ wedges, rings }: BallShape, { ring }: MasterballMove, projection: Projection): Anchor {
  const [, up, towards] = projection.axes;
  // A cap has more room, and more in sight, towards the equator. A middle ring shows in both polar views.
  const outwards = ring === 0 ? 0.15 : ring === rings - 1 ? -0.25 : 0;
  const polarAngle = ((ring + 0.5 + (2 * ring + 1 === rings ? -0.25 * towards[2] : outwards)) * Math.PI) / rings;
  const angle = Math.min(MAX_BEND, TURN_REACH / Math.sin(polarAngle));
  return [pointAt(polarAngle, longitudeOf(projection.name === "ball" ? towards : up)), (angle * wedges) / FULL_TURN];
}

function flipAnchor({ wedges }: BallShape, move: MasterballMove, projection: Projection): Anchor {
  const middle = pointAt(Math.PI / 2, ((flippedHalfStart(wedges, move) + wedges / 4) * FULL_TURN) / wedges);
  // An eye on the axis sees the whole circle alike, and takes its top.
  const side = Math.abs(dot3(middle, projection.axes[2])) > 0.99 ? NORTH : projection.axes[2];
  const along = dot3(middle, side);
  const across = Math.sin(FLIP_CIRCLE) / Math.sqrt(1 - along ** 2);
  const point = linearCombination([middle, side, NORTH], Math.cos(FLIP_CIRCLE) - along * across, across, 0);
  return [point, FLIP_REACH / Math.sin(FLIP_CIRCLE) / Math.PI];
}

/** An arrow that lies on the ball and runs the way that the pieces under it will go. */
export function drawMove(shape: BallShape, move: MasterballMove, projection: Projection): Shape[] {
  const [anchor, share] = (isTurn(move) ? turnAnchor : flipAnchor)(shape, move, projection);
  const points = range(SAMPLES + 1)
    .map((sample) => rotationOf(shape, { move, share: share * ((2 * sample) / SAMPLES - 1) })(anchor))
    .filter((point) => facing(projection, point) > 0.02);
  if (points.length < SAMPLES / 3) return [];
  const width = projection.radius * (projection.name === "ball" ? 0.06 : 0.07);
  return arrow(
    points.map((point) => project(projection, point)),
    width,
    "#ffffff",
    BODY_COLOUR,
  );
}
