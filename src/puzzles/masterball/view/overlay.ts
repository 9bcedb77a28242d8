// Draws the marks of a hint on a picture of the ball. None of them changes a piece's colour. The arrow lies on the
// surface, and follows the path that a point takes during the move.

import { circle, path, polygon, type Shape, type ShapeStyle } from "../../../core/scene/shapes.ts";
import { arrow } from "../../../core/scene/symbols.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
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

/** The dark colour of the ball's body, which is also used for outlines. */
export const BODY_COLOUR = "#191b22";

/** A flip's arrow circles the middle of the flipped half, at this angle from it in radians. */
const FLIP_CIRCLE = 0.95;
/**
 * The half-lengths of the two kinds of arrow on the unit sphere, and the largest angle that half of a turn's arrow may
 * cover.
 */
const [TURN_REACH, FLIP_REACH, MAX_BEND] = [0.55, 0.8, 1.1];
const SAMPLES = 24;

/** The middle of an arrow, chosen to be easy to see, and the fraction of the move that is shown on each side of it. */
type Anchor = [point: Vector3, share: number];

function turnAnchor({ wedges, rings }: BallShape, { ring }: MasterballMove, projection: Projection): Anchor {
  const [, up, towards] = projection.axes;
  // On a cap, the arrow moves towards the equator, where there is more room and more is visible. On a middle ring it
  // moves towards the viewer, so that it shows in both polar views.
  const outwards = ring === 0 ? 0.15 : ring === rings - 1 ? -0.25 : 0;
  const polarAngle = ((ring + 0.5 + (2 * ring + 1 === rings ? -0.25 * towards[2] : outwards)) * Math.PI) / rings;
  const angle = Math.min(MAX_BEND, TURN_REACH / Math.sin(polarAngle));
  return [pointAt(polarAngle, longitudeOf(projection.name === "ball" ? towards : up)), (angle * wedges) / FULL_TURN];
}

function flipAnchor({ wedges }: BallShape, move: MasterballMove, projection: Projection): Anchor {
  const middle = pointAt(Math.PI / 2, ((flippedHalfStart(wedges, move) + wedges / 4) * FULL_TURN) / wedges);
  // Seen along the flip's axis, the whole circle is equally visible, so its top is used.
  const side = Math.abs(dot3(middle, projection.axes[2])) > 0.99 ? NORTH : projection.axes[2];
  const along = dot3(middle, side);
  const across = Math.sin(FLIP_CIRCLE) / Math.sqrt(1 - along ** 2);
  const point = linearCombination([middle, side, NORTH], Math.cos(FLIP_CIRCLE) - along * across, across, 0);
  return [point, FLIP_REACH / Math.sin(FLIP_CIRCLE) / Math.PI];
}

/** Draws a white line with a dark edge, which shows on every colour. `draw` makes the shape in a given style. */
export const outlined = (draw: (style: ShapeStyle) => Shape, width: number): Shape[] => [
  draw({ stroke: BODY_COLOUR, lineWidth: 2 * width }),
  draw({ stroke: "#ffffff", lineWidth: width }),
];

/** Draws the ring round a piece that a hint is about. */
export const drawRing = (centre: Point, radius: number): Shape[] =>
  outlined((style) => circle(centre, radius, style), 0.26 * radius);

/** Draws the diamond on the place to which a hint takes a piece. */
export function drawDiamond({ x, y }: Point, radius: number): Shape[] {
  const corners = polygon([
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ]);
  return outlined((style) => path(corners, style), 0.22 * radius);
}

/** Draws an arrow that points the way in which the pieces under it will move. */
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
