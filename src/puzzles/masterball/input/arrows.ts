// Works out where the arrow of a suggested move lies in each picture of the ball. An arrow shows the drag that makes
// its move, so the view, the tutorial and the input code all take it from here.
import { clamp, type Point } from "../../../core/util/geometry.ts";
import { maxBy, range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, flippedHalfStart, isTurn, type MasterballMove } from "../moves.ts";
import { facing, onScreen, type Projection, project } from "../projections.ts";
import { cross, FULL_TURN, flipAxis, longitudeOf, pointAt, rotationOf } from "../sphere.ts";

const SAMPLES = 16;
/** A turn's arrow is one wedge long, but at least this many board units. That is 66 and 48 pixels on a phone. */
const SHORTEST_TURN = { ball: 0.85, north: 0.62, south: 0.62 };
/** It covers at most this angle where wedges are wide, so that it stays on the front of the ball. */
const WIDEST_TURN = 1.2;
/** A ring whose radius is less than this share of the picture's is too small to drag along. */
const SMALLEST_CIRCLE = { ball: 0.42, polar: 0.3 };
/** On the shaded ball, a flip's arrow shows this share of the flip. */
const FLIP_SHARE = 0.33;
/** In a polar view, a flip's arrow runs between these distances from the pole, and this far beside the cut, in radii. */
const POLAR_FLIP = { from: -0.85, to: 0.25, aside: 0.2 };
/** An arrow on the shaded ball is left out if part of it faces the viewer less than this, as it would lie on the rim. */
const LEAST_FACING = { turn: 0.12, flip: 0.3 };

/** Returns evenly spaced numbers from -0.5 to 0.5. */
const samples = (): number[] => range(SAMPLES + 1).map((sample) => sample / SAMPLES - 0.5);

function turnArrow({ wedges, rings }: BallShape, { ring, direction }: MasterballMove, projection: Projection): Point[] {
  const [, up, towards] = projection.axes;
  const isBall = projection.name === "ball";
  // On a cap, the arrow moves towards the equator, where there is more room and more is visible. On a middle ring it
  // moves towards the viewer, so that it shows in both polar views and keeps clear of the numbers on the equator.
  const outwards = ring === 0 ? 0.2 : ring === rings - 1 ? -0.25 : 0;
  const offEquator = towards[2] < 0 ? 0.25 : -0.25;
  const onRing = ((ring + 0.5 + (2 * ring + 1 === rings ? offEquator : outwards)) * Math.PI) / rings;
  // In a polar view, the arrow of a very small ring goes round the outside of it.
  const nearest = isBall ? 0 : (SMALLEST_CIRCLE.polar * Math.PI) / 2;
  const polarAngle = clamp(onRing, nearest, Math.PI - nearest);
  const radius = isBall ? Math.sin(polarAngle) : Math.min(polarAngle, Math.PI - polarAngle) / (Math.PI / 2);
  const angle = Math.max(
    Math.min(FULL_TURN / wedges, WIDEST_TURN),
    SHORTEST_TURN[projection.name] / (radius * projection.radius),
  );
  const [middle, way] = [longitudeOf(isBall ? towards : up), direction === CLOCKWISE ? 1 : -1];
  const points = samples().map((share) => pointAt(polarAngle, middle + way * share * angle));
  const isHidden = points.some((point) => facing(projection, point) < (isBall ? LEAST_FACING.turn : 0));
  return isHidden || (isBall && radius < SMALLEST_CIRCLE.ball) ? [] : points.map((point) => project(projection, point));
}

/** The arrow runs beside the cut, just inside the half, at whichever end of the half is easier to see. */
function flipArrowOnBall(shape: BallShape, move: MasterballMove, ball: Projection): Point[] {
  const wedgeAngle = FULL_TURN / shape.wedges;
  const cut = flippedHalfStart(shape.wedges, move) * wedgeAngle;
  // A drag takes the half across the ball's front only close to its cut.
  const isAcrossFront = facing(ball, pointAt(Math.PI / 2, cut + Math.PI / 2)) > 0.1;
  const inside = isAcrossFront ? 0.08 : clamp(wedgeAngle / 4, 0.17, 0.3);
  const ends = [cut + inside, cut + Math.PI - inside].map((longitude) =>
    pointAt(Math.PI / 2 - 0.4 * ball.axes[2][2], longitude),
  );
  const middle = maxBy(ends, (point) => facing(ball, point));
  const points = samples().map((share) => rotationOf(shape, { move, share: share * FLIP_SHARE })(middle));
  return points.some((point) => facing(ball, point) < LEAST_FACING.flip)
    ? []
    : points.map((point) => project(ball, point));
}

function polarFlipArrow({ wedges }: BallShape, move: MasterballMove, projection: Projection): Point[] {
  const middleOfHalf = pointAt(Math.PI / 2, ((flippedHalfStart(wedges, move) + wedges / 4) * FULL_TURN) / wedges);
  const side = onScreen(projection, middleOfHalf);
  const way = onScreen(projection, cross(flipAxis(wedges, move.direction), projection.axes[2]));
  const { from, to, aside } = POLAR_FLIP;
  return samples().map((share) => {
    const along = from + (share + 0.5) * (to - from);
    return {
      x: projection.x + projection.radius * (along * way.x + aside * side.x),
      y: projection.y + projection.radius * (along * way.y + aside * side.y),
    };
  });
}

/**
 * Returns the points of a move's arrow from its tail to its tip, or none if this picture has no room for it. At least
 * one polar view always has the arrow.
 */
export function arrowOf(shape: BallShape, move: MasterballMove, projection: Projection): Point[] {
  if (isTurn(move)) return turnArrow(shape, move, projection);
  return (projection.name === "ball" ? flipArrowOnBall : polarFlipArrow)(shape, move, projection);
}
