// The three pictures of the ball, and the conversions between their points and points on the sphere. The shaded ball is
// an orthographic projection from an angle that the player can change. The north and south views are azimuthal
// equidistant projections, which give every ring the same width.
import { distance, type Point, type Size } from "../../core/util/geometry.ts";
import { maxBy } from "../../core/util/lists.ts";
import type { BallShape } from "./level.ts";
import { cross, dot3, linearCombination, type PartialMove, pointAt, rotationOf, type Vector3 } from "./sphere.ts";

/** The direction from which the shaded ball is seen: a longitude, and an angle above the equator, in radians. */
export interface ViewAngle {
  readonly longitude: number;
  readonly elevation: number;
}

/**
 * The initial view faces a cut between two wedges, and has the same left and right as the north view. It is low enough
 * for a finger to take hold of the south cap.
 */
export const INITIAL_VIEW_ANGLE: ViewAngle = { longitude: Math.PI, elevation: 0.24 };

interface Disc extends Point {
  readonly radius: number;
}

/** One picture of the ball: the disc that it fills in the scene, and the direction from which it is seen. */
export interface Projection extends Disc {
  readonly name: "ball" | "north" | "south";
  /** The directions in space that point right, up, and towards the viewer. */
  readonly axes: readonly [Vector3, Vector3, Vector3];
}

interface Arrangement extends Size {
  readonly ball: Disc;
  readonly north: Disc;
  readonly south: Disc;
  /** How far the buttons for playing by taps stand to each side of the ball's centre, and above and below it. */
  readonly buttons: Point;
}

const disc = (x: number, y: number, radius: number): Disc => ({ x, y, radius });

/** The arrangements, from the widest to the tallest. Each polar view has room for its numbers and its caption. */
const ARRANGEMENTS: readonly Arrangement[] = [
  {
    width: 9,
    height: 3.7,
    ball: disc(4.5, 1.85, 1.72),
    north: disc(1.3, 1.85, 1.1),
    south: disc(7.7, 1.85, 1.1),
    buttons: { x: 1.51, y: 1.48 },
  },
  {
    width: 6.9,
    height: 4.9,
    ball: disc(2.2, 2.45, 2.1),
    north: disc(5.68, 1.22, 1),
    south: disc(5.68, 3.66, 1),
    buttons: { x: 1.85, y: 1.8 },
  },
  {
    width: 5,
    height: 4.98,
    ball: disc(2.5, 1.42, 1.35),
    north: disc(1.24, 3.77, 0.97),
    south: disc(3.76, 3.77, 0.97),
    buttons: { x: 1.9, y: 0.55 },
  },
  {
    width: 5,
    height: 5.96,
    ball: disc(2.5, 1.83, 1.75),
    north: disc(1.24, 4.71, 1.02),
    south: disc(3.76, 4.71, 1.02),
    buttons: { x: 1.95, y: 1.05 },
  },
  {
    width: 5,
    height: 6.8,
    ball: disc(2.5, 2.2, 2.1),
    north: disc(1.24, 5.52, 1.04),
    south: disc(3.76, 5.52, 1.04),
    buttons: { x: 1.9, y: 1.75 },
  },
];

/** Returns the arrangement whose pictures cover the most of the viewport. */
export const arrangementFor = (viewport: Size): Arrangement =>
  maxBy(ARRANGEMENTS, ({ width, height, ball, north }) => {
    const scale = Math.min(viewport.width / width, viewport.height / height);
    return scale ** 2 * (ball.radius ** 2 + 2 * north.radius ** 2);
  });

/** Returns the shaded ball, the north view and the south view, in that order. */
export function projectionsFor(viewport: Size, { longitude, elevation }: ViewAngle): Projection[] {
  const { ball, north, south } = arrangementFor(viewport);
  const [up, towards] = [pointAt(-elevation, longitude), pointAt(Math.PI / 2 - elevation, longitude)];
  // As in xmball, the south view shows the ball rolled over forwards. The directions of the keys rely on this.
  const polar = (side: number): Projection["axes"] => [
    [1, 0, 0],
    [0, side, 0],
    [0, 0, side],
  ];
  return [
    { ...ball, name: "ball", axes: [cross(up, towards), up, towards] },
    { ...north, name: "north", axes: polar(1) },
    { ...south, name: "south", axes: polar(-1) },
  ];
}

/**
 * Returns the projection with which to draw the pieces that a partial move has rotated. Rotating the projection the
 * opposite way gives the same picture as rotating every point of those pieces.
 */
export function rotatedProjection(projection: Projection, shape: BallShape, { move, share }: PartialMove): Projection {
  const back = rotationOf(shape, { move, share: -share });
  return { ...projection, axes: [back(projection.axes[0]), back(projection.axes[1]), back(projection.axes[2])] };
}

export const projectionAt = (projections: readonly Projection[], point: Point): Projection | undefined =>
  projections.find((projection) => distance(projection, point) <= projection.radius);

/** Returns how directly a point faces the viewer: 1 at the centre, 0 on the rim, and negative on the far side. */
export const facing = ({ axes }: Projection, point: Vector3): number => dot3(axes[2], point);

/** Returns where a point of the sphere appears in the picture. A point on the far side is moved to the rim. */
export function project(projection: Projection, point: Vector3): Point {
  const x = dot3(projection.axes[0], point);
  const y = dot3(projection.axes[1], point);
  const z = dot3(projection.axes[2], point);
  const across = Math.sqrt(x * x + y * y) || Number.EPSILON;
  const spread = z <= 0 ? 1 : projection.name === "ball" ? across : Math.acos(Math.min(1, z)) / (Math.PI / 2);
  return {
    x: projection.x + (projection.radius * spread * x) / across,
    y: projection.y - (projection.radius * spread * y) / across,
  };
}

/** Returns the point of the sphere that appears at a point of the picture, or at the nearest point of the rim. */
export function unproject(projection: Projection, point: Point): Vector3 {
  const away = distance(projection, point);
  // The limit is just inside the rim, so that the point stays in the visible hemisphere.
  const spread = Math.min(0.9999, away / projection.radius);
  const angle = projection.name === "ball" ? Math.asin(spread) : (spread * Math.PI) / 2;
  const sideways = Math.sin(angle) / (away || 1);
  return linearCombination(
    projection.axes,
    (point.x - projection.x) * sideways,
    (projection.y - point.y) * sideways,
    Math.cos(angle),
  );
}

/** Converts a direction in space to a direction in the picture. */
export const onScreen = ({ axes }: Projection, direction: Vector3): Point => ({
  x: dot3(axes[0], direction),
  y: -dot3(axes[1], direction),
});
