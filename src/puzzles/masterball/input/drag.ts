// Interprets a drag on a picture of the ball. A drag along a ring turns that ring, and a drag across the rings flips
// half of the ball. The result is a partial move, which the view shows until the pointer is released.
import { clamp, distance, dot, minus, modulo, type Point } from "../../../core/util/geometry.ts";
import { maxBy } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, isTurn } from "../moves.ts";
import { onScreen, type Projection, unproject } from "../projections.ts";
import {
  cross,
  dot3,
  FULL_TURN,
  flipAxis,
  linearCombination,
  longitudeOf,
  NORTH,
  type PartialMove,
  placeOf,
} from "../sphere.ts";

/** The move that a drag in progress is making. */
export interface BallDrag extends PartialMove {
  /** Once the drag is locked, it stays a turn, or a flip along the same cut, whatever the pointer does next. */
  readonly isLocked: boolean;
}

/** Where a drag began, where it is, and whether it moves the whole ball (`control`). */
interface DragGesture {
  readonly projection: Projection;
  readonly from: Point;
  readonly to: Point;
  readonly control: boolean;
}

/** A drag across this many radii shows a whole flip. */
const FLIP_SPAN = 1.5;
/** On the shaded ball, a drag is locked when it is this many radii long. Its first few pixels are often a slip. */
const LOCK_DISTANCE = 0.25;
/** The rings look level while the ball's axis leans by less than about 55 degrees. This is that angle's cosine. */
const UPRIGHT = 0.57;
/** When the ball is seen from nearer a pole, a drag within 45 degrees of the ring's direction is a turn. */
const ALONG_RING = Math.SQRT1_2;
/** In a polar view, a turn is locked after this many wedges. The pointer may then leave the ring. */
const LOCK_TURN = 0.75;

const turnedBy = ({ move, share }: PartialMove): number => (move.direction === CLOCKWISE ? share : -share);

function turn(shape: BallShape, { projection, from, to, control }: DragGesture, before?: BallDrag): PartialMove {
  const start = unproject(projection, from);
  const soFar = before && isTurn(before.move) ? turnedBy(before) : 0;
  const wedges = ((longitudeOf(unproject(projection, to)) - longitudeOf(start)) / FULL_TURN) * shape.wedges;
  // The angle is known only up to whole turns, so the one nearest to the ring's current angle is chosen.
  const steps = soFar + modulo(wedges - soFar + shape.wedges / 2, shape.wedges) - shape.wedges / 2;
  const move = { ...placeOf(shape, start), direction: steps >= 0 ? CLOCKWISE : COUNTERCLOCKWISE, control };
  return { move, share: Math.abs(steps) };
}

/** Interprets a drag as a flip, along the cut whose direction is nearest to the drag's. */
function flip(shape: BallShape, { projection, from, to, control }: DragGesture, before?: BallDrag): PartialMove {
  const start = unproject(projection, from);
  // The drag is compared with the motion of a point near the picture's centre. That point leans towards the grabbed
  // one, because the centre itself does not move when the flip's axis faces the viewer.
  const probe = linearCombination([projection.axes[2], start, NORTH], 1, 0.25, 0);
  const pull = (direction: number) =>
    dot(minus(to, from), onScreen(projection, cross(flipAxis(shape.wedges, direction), probe)));
  const all = flipDirections(shape.wedges);
  const direction = maxBy(before?.isLocked ? all.filter((one) => one % 6 === before.move.direction % 6) : all, pull);
  const share = clamp(pull(direction) / (FLIP_SPAN * projection.radius), 0, 1);
  return { move: { ...placeOf(shape, start), direction, control }, share };
}

function followsRing(shape: BallShape, { projection, from, to }: DragGesture): boolean {
  const start = unproject(projection, from);
  if (projection.name !== "ball") {
    return (
      distance(projection, to) <= projection.radius &&
      placeOf(shape, unproject(projection, to)).ring === placeOf(shape, start).ring
    );
  }
  if (dot3(projection.axes[1], NORTH) > UPRIGHT) return Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const ring = onScreen(projection, cross(NORTH, start));
  return Math.abs(dot(minus(to, from), ring)) >= ALONG_RING * distance(from, to) * Math.hypot(ring.x, ring.y);
}

/** Returns the move that a gesture is making. `before` is the result for the pointer's previous position. */
export function interpretDrag(shape: BallShape, gesture: DragGesture, before?: BallDrag): BallDrag {
  const turns = before?.isLocked ? isTurn(before.move) : followsRing(shape, gesture);
  const partialMove = turns ? turn(shape, gesture, before) : flip(shape, gesture, before);
  const { projection, from, to } = gesture;
  const locks =
    projection.name === "ball"
      ? distance(from, to) >= LOCK_DISTANCE * projection.radius
      : turns && partialMove.share >= LOCK_TURN;
  return { ...partialMove, isLocked: before?.isLocked || locks };
}

/** Returns the number of moves that a drag makes when it is released. */
export function moveCountOf({ move, share }: BallDrag): number {
  if (isTurn(move)) return share < 0.25 ? 0 : Math.max(1, Math.round(share));
  return share < 0.12 ? 0 : 1;
}
