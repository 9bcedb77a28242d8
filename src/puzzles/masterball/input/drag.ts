// What a drag on a picture of the ball means.
import { clamp, distance, dot, minus, modulo, type Point } from "../../../core/geometry.ts";
import { best } from "../../../core/lists.ts";
import { type Eye, onScreen, unproject } from "../eyes.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, isTurn } from "../moves.ts";
import { combine, cross, FULL_TURN, flipAxis, inner, longitudeOf, NORTH, placeOf, type Swing } from "../sphere.ts";

export interface Drag extends Swing {
  /** It stays a turn, or this flip, whatever the pointer does next. */
  readonly settled: boolean;
}

export interface Stroke {
  readonly eye: Eye;
  readonly from: Point;
  readonly to: Point;
  readonly control: boolean;
}

/** A drag across this many radii shows a whole flip. */
const FLIP_SPAN = 1.5;
/** On the ball, a drag may change its mind until it is this many radii long: the first few pixels are often a slip. */
const SETTLING_DRAG = 0.25;
/** While the ball's axis leans less than about 55 degrees, its rings read as level. */
const UPRIGHT = 0.57;
/** On a ball that is seen from nearer a pole, a drag within 45 degrees of its ring turns it. */
const ALONG_RING = Math.SQRT1_2;
/** In a polar view, a drag that has followed its ring for this many wedges may stray from it. */
const SETTLING_TURN = 0.75;

const turnedBy = ({ move, share }: Swing): number => (move.direction === CLOCKWISE ? share : -share);

function turn(shape: BallShape, { eye, from, to, control }: Stroke, before?: Drag): Swing {
  const start = unproject(eye, from);
  const soFar = before && isTurn(before.move) ? turnedBy(before) : 0;
  const wedges = ((longitudeOf(unproject(eye, to)) - longitudeOf(start)) / FULL_TURN) * shape.wedges;
  // Of all the ways round to the pointer, the one nearest to where the ring already is.
  const steps = soFar + modulo(wedges - soFar + shape.wedges / 2, shape.wedges) - shape.wedges / 2;
  const move = { ...placeOf(shape, start), direction: steps >= 0 ? CLOCKWISE : COUNTERCLOCKWISE, control };
  return { move, share: Math.abs(steps) };
}

/** Flips along the cut that runs most nearly with the drag. */
function flip(shape: BallShape, { eye, from, to, control }: Stroke, before?: Drag): Swing {
  const start = unproject(eye, from);
  // Mostly how the picture's centre would move; the grabbed point decides when the axis faces the viewer.
  const probe = combine([eye.axes[2], start, NORTH], 1, 0.25, 0);
  const pull = (direction: number) =>
    dot(minus(to, from), onScreen(eye, cross(flipAxis(shape.wedges, direction), probe)));
  const all = flipDirections(shape.wedges);
  const direction = best(before?.settled ? all.filter((one) => one % 6 === before.move.direction % 6) : all, pull);
  const share = clamp(pull(direction) / (FLIP_SPAN * eye.radius), 0, 1);
  return { move: { ...placeOf(shape, start), direction, control }, share };
}

function followsRing(shape: BallShape, { eye, from, to }: Stroke): boolean {
  const start = unproject(eye, from);
  if (eye.name !== "ball") {
    return distance(eye, to) <= eye.radius && placeOf(shape, unproject(eye, to)).ring === placeOf(shape, start).ring;
  }
  if (inner(eye.axes[1], NORTH) > UPRIGHT) return Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const ring = onScreen(eye, cross(NORTH, start));
  return Math.abs(dot(minus(to, from), ring)) >= ALONG_RING * distance(from, to) * Math.hypot(ring.x, ring.y);
}

export function interpret(shape: BallShape, stroke: Stroke, before?: Drag): Drag {
  const turns = before?.settled ? isTurn(before.move) : followsRing(shape, stroke);
  const swing = turns ? turn(shape, stroke, before) : flip(shape, stroke, before);
  const { eye, from, to } = stroke;
  const settles =
    eye.name === "ball" ? distance(from, to) >= SETTLING_DRAG * eye.radius : turns && swing.share >= SETTLING_TURN;
  return { ...swing, settled: before?.settled || settles };
}

/** How many moves a drag makes when it is let go. */
export function movesOf({ move, share }: Drag): number {
  if (isTurn(move)) return share < 0.25 ? 0 : Math.max(1, Math.round(share));
  return share < 0.12 ? 0 : 1;
}
