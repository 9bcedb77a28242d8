// Interprets a drag on a picture of the ball. A drag along a ring turns that ring. A drag across the rings flips the
// pointer's half of the ball, at the cut that the drag runs beside. A drag along a hint's arrow makes the arrow's move.
// The result is a partial move, which the view shows until the pointer is released.
import { clamp, distance, dot, interpolate, minus, modulo, type Point } from "../../../core/util/geometry.ts";
import { maxBy, range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, isTurn, type MasterballMove } from "../moves.ts";
import { facing, onScreen, type Projection, unproject } from "../projections.ts";
import { cross, dot3, FULL_TURN, flipAxis, longitudeOf, NORTH, type PartialMove, placeOf } from "../sphere.ts";
import { arrowOf } from "./arrows.ts";

/** What a drag has taken hold of. A turn's `move` may have either direction, and so may a flip's. */
interface Grip {
  readonly move: MasterballMove;
  /** For a flip, the direction in the picture in which a drag makes `move`, with length 1. */
  readonly way?: Point;
  /** For a drag along an arrow, the point of the arrow at which it began, and the number of wedges that the arrow spans. */
  readonly arrow?: { readonly start: Point; readonly wedges: number };
}

/** The move that a drag in progress is making. */
export interface BallDrag extends PartialMove {
  readonly grip: Grip;
  /** A locked drag keeps its ring or its cut until the pointer comes back to where it began. */
  readonly isLocked: boolean;
  /** The largest `share` that the drag has had in its present direction. */
  readonly furthest: number;
  /** The number of moves that are made if the pointer is released here. */
  readonly count: number;
}

interface DragGesture {
  readonly projection: Projection;
  readonly from: Point;
  readonly to: Point;
  /** Whether the drag moves the whole ball. */
  readonly control: boolean;
  /** Whether a finger makes the drag. It is less exact than a mouse. */
  readonly touch: boolean;
  /** The move whose arrow is showing. */
  readonly suggested?: MasterballMove;
}

// On a phone, the shaded ball's radius is 105 to 160 pixels, a polar view's is 80, and a board unit is 78.

/** A drag is locked when it is this many radii long. Its first few pixels are often a slip. */
const LOCK_DISTANCE = 0.3;
/** A pointer within this many board units of where it went down counts as being back there. */
const BACK_DISTANCE = 0.13;
/** A drag that begins within this many board units of an arrow may follow it. That is about half of a fingertip. */
const ARROW_REACH = 0.2;
/** It does follow the arrow if its direction is within 45 degrees of the arrow's. This is that angle's cosine. */
const ALONG = Math.SQRT1_2;
/** A drag along an arrow turns a second wedge only at this many times the arrow's length, as fingers overshoot. */
const SECOND_WEDGE = 1.85;
/** A drag of this many radii shows a whole flip. At these lengths, the half moves about as fast as the pointer. */
const FLIP_SPAN = { ball: 2.8, north: 2, south: 2 };
/** A released drag makes a flip from this many radii, and a turn from this share of a wedge or this angle. */
const COMMIT = { flip: 0.25, wedges: 0.3, angle: 0.35 };
/** A drag along an arrow leaves less doubt, so it needs only this share of those lengths. */
const COMMIT_ON_ARROW = 0.6;
/** The rings look level while the ball's axis leans by less than about 23 degrees. This is that angle's cosine. */
const UPRIGHT = 0.92;
/** Near a pole, a ring is dragged as if it had this radius, so that a small movement does not spin it. */
const LEAST_RING_RADIUS = { ball: 0.7, north: 0.45, south: 0.45 };
/** Beyond this share of a ring's radius, the ring turns at a steady rate instead of ever faster towards the rim. */
const STEADY_FROM = 0.7;
/** A drag that passes within this many radii of a pole goes over it, and not round it. */
const OVER_POLE = 0.07;
/** How much a drag's direction counts in the choice of a cut, compared with its distance from the cut in radii. */
const DIRECTION_WEIGHT = { ball: 0.5, north: 1, south: 1 };
/**
 * On the shaded ball, a piece normally flips with the half that reaches from it to the nearer rim. The half across the
 * ball's front is taken only just beside its cut. Beyond `free` radii of the picture, the distance from that cut counts
 * `penalty` times more.
 */
const FRONT_HALF = { free: 0.08, penalty: 20 };

const isUpright = ({ axes }: Projection): boolean => axes[1][2] > UPRIGHT;

function unitVector({ x, y }: Point): Point {
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** Returns the angle through which a drag turns a ring clockwise. `soFar` is the angle at the last position. */
function angleOfTurn({ projection, touch }: DragGesture, from: Point, to: Point, soFar = 0): number {
  const start = unproject(projection, from);
  const least = LEAST_RING_RADIUS[projection.name];
  const ringRadius =
    projection.name === "ball" ? Math.hypot(start[0], start[1]) : distance(projection, from) / projection.radius;
  // A ring beyond the equator of a tilted ball shows only its front, close to the rim.
  const showsOnlyFront = projection.name === "ball" && start[2] * facing(projection, NORTH) < 0;
  if (!isUpright(projection) && !showsOnlyFront) {
    const gain = touch ? clamp(ringRadius / least, 0.5, 1) : 1;
    const angle = longitudeOf(unproject(projection, to)) - longitudeOf(start);
    // The angle is known only up to whole turns, so the one nearest to the ring's current angle is chosen.
    return soFar + gain * (modulo(angle - soFar / gain + Math.PI, FULL_TURN) - Math.PI);
  }
  // Otherwise only the sideways movement counts, so the pointer may stray from the ring and leave the ball.
  const radius = projection.radius * Math.max(least, ringRadius);
  const angleAt = ({ x }: Point) => {
    const across = (x - projection.x) / radius;
    const inner = clamp(across, -STEADY_FROM, STEADY_FROM);
    return Math.asin(inner) + (across - inner) / Math.sqrt(1 - STEADY_FROM ** 2);
  };
  return angleAt(from) - angleAt(to);
}

function followsRing({ projection, from, to }: DragGesture): boolean {
  const moved = minus(to, from);
  if (isUpright(projection)) return Math.abs(moved.x) > Math.abs(moved.y);
  const lean = onScreen(projection, [0, 0, Math.sign(projection.axes[2][2]) * projection.radius]);
  const pole = { x: projection.x + lean.x, y: projection.y + lean.y };
  const nearest = interpolate(from, to, clamp(dot(minus(pole, from), moved) / (dot(moved, moved) || 1), 0, 1));
  if (distance(nearest, pole) < OVER_POLE * projection.radius) return false;
  if (projection.name !== "ball")
    return Math.abs(distance(pole, to) - distance(pole, from)) < ALONG * distance(from, to);
  // On a tilted ball the rings are ellipses. The drag follows whichever runs more nearly its way, the ring or the cut.
  const middle = unproject(projection, interpolate(from, to, 0.5));
  const east = cross(NORTH, middle);
  const [alongRing, alongCut] = [east, cross(east, middle)].map((way) =>
    Math.abs(dot(unitVector(onScreen(projection, way)), moved)),
  );
  return alongRing > alongCut;
}

/** Chooses the cut that is near the drag and runs its way. */
function gripHalf(shape: BallShape, { projection, from, to, control }: DragGesture): Grip {
  const isBall = projection.name === "ball";
  const middle = unproject(projection, interpolate(from, to, 0.5));
  const length = distance(from, to) / projection.radius || 1;
  const misfit = (direction: number) => {
    const axis = flipAxis(shape.wedges, direction);
    // A flip's axis is at right angles to its cut, so this is a point's distance from the cut.
    const [first, last] = [from, to].map((point) =>
      isBall
        ? dot3(axis, unproject(projection, point))
        : dot(onScreen(projection, axis), minus(point, projection)) / projection.radius,
    );
    const slant = (DIRECTION_WEIGHT[projection.name] * Math.abs(last - first)) / length;
    if (!isBall) return Math.abs(first + last) / 2 + slant;
    const halfFacing = Math.max(0, Math.sign(first) * facing(projection, axis));
    // Towards the rim, a short way in the picture is a long way on the ball.
    const free = FRONT_HALF.free / Math.max(0.25, Math.sqrt(1 - halfFacing ** 2));
    return Math.abs(first) + slant + FRONT_HALF.penalty * halfFacing * Math.max(0, Math.abs(first) - free);
  };
  const direction = maxBy(flipDirections(shape.wedges).slice(0, shape.wedges / 2), (one) => -misfit(one));
  const motion = cross(flipAxis(shape.wedges, direction), isBall ? middle : projection.axes[2]);
  const move = { ...placeOf(shape, unproject(projection, from)), direction, control };
  return { move, way: unitVector(onScreen(projection, motion)) };
}

/** Returns the suggested move if the drag begins on its arrow and goes the arrow's way. */
function gripArrow(shape: BallShape, gesture: DragGesture): Grip | undefined {
  const { projection, from, to, control, suggested } = gesture;
  const points = suggested ? arrowOf(shape, suggested, projection) : [];
  if (!suggested || points.length === 0) return undefined;
  const [tail, tip] = [points[0], points[points.length - 1]];
  const first = maxBy(range(points.length), (index) => -distance(points[index], from));
  const start = points[first];
  if (distance(start, from) > ARROW_REACH) return undefined;
  // An arrow bends, so the drag is compared with as much of it as the drag is long.
  const ahead = points.slice(first + 1).find((point) => distance(start, point) >= distance(from, to)) ?? tip;
  const way = unitVector(minus(ahead, ahead === start ? points[first - 1] : start));
  if (dot(way, unitVector(minus(to, from))) < ALONG) return undefined;
  const move = { ...suggested, control };
  if (!isTurn(move)) return { move, way: unitVector(minus(tip, tail)) };
  return { move, arrow: { start, wedges: (Math.abs(angleOfTurn(gesture, tail, tip)) * shape.wedges) / FULL_TURN } };
}

function chooseGrip(shape: BallShape, gesture: DragGesture): Grip {
  const { projection, from, control } = gesture;
  const ring = { move: { ...placeOf(shape, unproject(projection, from)), direction: CLOCKWISE, control } };
  return gripArrow(shape, gesture) ?? (followsRing(gesture) ? ring : gripHalf(shape, gesture));
}

/** A partial move, and the number of moves that it stands for unless it has been taken back. */
type Progress = PartialMove & { readonly count: number };

function turn({ wedges }: BallShape, gesture: DragGesture, { move, arrow }: Grip, before?: BallDrag): Progress {
  const { from, to } = gesture;
  // The whole of an arrow stands for one wedge, even where it is drawn longer so that it can be seen.
  const stepAngle = (FULL_TURN / wedges) * Math.max(1, arrow?.wedges ?? 1);
  const soFar = before && isTurn(before.move) ? before.share * (before.move.direction === CLOCKWISE ? 1 : -1) : 0;
  const start = arrow?.start ?? from;
  const angle = angleOfTurn(gesture, start, minus(to, minus(from, start)), soFar * stepAngle);
  const share = Math.abs(angle) / stepAngle;
  const least = Math.min(COMMIT.wedges * stepAngle, COMMIT.angle) * (arrow ? COMMIT_ON_ARROW : 1);
  const count = share < (arrow ? SECOND_WEDGE : 1) ? Number(Math.abs(angle) >= least) : Math.round(share);
  return { move: { ...move, direction: angle >= 0 ? CLOCKWISE : COUNTERCLOCKWISE }, share, count };
}

function flip({ projection, from, to }: DragGesture, move: MasterballMove, way: Point): Progress {
  const pull = dot(minus(to, from), way) / projection.radius;
  return {
    move: pull >= 0 ? move : { ...move, direction: (move.direction + 6) % 12 },
    share: Math.min(1, Math.abs(pull) / FLIP_SPAN[projection.name]),
    count: Number(Math.abs(pull) >= COMMIT.flip),
  };
}

/** Returns the move that a gesture is making. `before` is the result for the pointer's previous position. */
export function interpretDrag(shape: BallShape, gesture: DragGesture, before?: BallDrag): BallDrag {
  const { projection, from, to } = gesture;
  const grip = before?.isLocked ? before.grip : chooseGrip(shape, gesture);
  const { move, share, count } = grip.way ? flip(gesture, grip.move, grip.way) : turn(shape, gesture, grip, before);
  const isSameWay = before?.isLocked && before.move.direction === move.direction;
  const furthest = Math.max(share, isSameWay ? before.furthest : 0);
  // A ring that has been dragged all the way round also brings the pointer back, so the share is checked too.
  const isBack = share < 0.5 && distance(from, to) < BACK_DISTANCE;
  const isTakenBack = isBack || share < Math.min(1, furthest) / 2;
  const isFar = distance(from, to) >= LOCK_DISTANCE * projection.radius || (isTurn(move) && share >= shape.wedges / 4);
  const isLocked = !isBack && (isFar || before?.isLocked === true);
  return { move, share, grip, isLocked, furthest, count: isTakenBack ? 0 : count };
}
