// The three pictures of the ball, and how points pass between them and the sphere.
import { distance, type Point, type Size } from "../../core/geometry.ts";
import { best } from "../../core/lists.ts";
import type { BallShape } from "./level.ts";
import { carrier, combine, cross, inner, pointAt, type Swing, type Vector } from "./sphere.ts";

/** From where the shaded ball is seen: a longitude, and an angle above the equator. */
export interface Outlook {
  readonly longitude: number;
  readonly height: number;
}

/** Facing a cut, with left and right as in the northern view. */
export const FIRST_OUTLOOK: Outlook = { longitude: Math.PI, height: 0.42 };

interface Disc extends Point {
  readonly radius: number;
}

export interface Eye extends Disc {
  readonly name: "ball" | "north" | "south";
  /** Right, up, and towards the viewer. */
  readonly axes: readonly [Vector, Vector, Vector];
}

interface Arrangement extends Size {
  readonly ball: Disc;
  readonly north: Disc;
  readonly south: Disc;
}

const disc = (x: number, y: number, radius: number): Disc => ({ x, y, radius });

/** For wide, squarish and tall viewports. Each leaves room for a caption under the polar views. */
const ARRANGEMENTS: readonly Arrangement[] = [
  { width: 9, height: 3.8, ball: disc(4.5, 1.85, 1.72), north: disc(1.3, 1.85, 1.2), south: disc(7.7, 1.85, 1.2) },
  { width: 6.9, height: 5.1, ball: disc(2.2, 2.5, 2.1), north: disc(5.72, 1.15, 1.08), south: disc(5.72, 3.7, 1.08) },
  { width: 5, height: 6.7, ball: disc(2.5, 1.95, 1.85), north: disc(1.24, 5.15, 1.17), south: disc(3.76, 5.15, 1.17) },
];

/** The arrangement whose pictures cover most of the viewport. */
export const arrangementFor = (viewport: Size): Arrangement =>
  best(ARRANGEMENTS, ({ width, height, ball, north }) => {
    const scale = Math.min(viewport.width / width, viewport.height / height);
    return scale ** 2 * (ball.radius ** 2 + 2 * north.radius ** 2);
  });

export function eyesFor(viewport: Size, { longitude, height }: Outlook): Eye[] {
  const { ball, north, south } = arrangementFor(viewport);
  const [up, towards] = [pointAt(-height, longitude), pointAt(Math.PI / 2 - height, longitude)];
  // As in xmball, the southern view shows the ball rolled over forwards, which its keys rely on.
  const polar = (side: number): Eye["axes"] => [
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

/** An eye that sees pieces at rest as this one sees them where a swing has carried them: it is turned the other way. */
export function swungEye(eye: Eye, shape: BallShape, { move, share }: Swing): Eye {
  const back = carrier(shape, { move, share: -share });
  return { ...eye, axes: [back(eye.axes[0]), back(eye.axes[1]), back(eye.axes[2])] };
}

export const eyeAt = (eyes: readonly Eye[], point: Point): Eye | undefined =>
  eyes.find((eye) => distance(eye, point) <= eye.radius);

/** How directly a point faces the eye: 1 at the centre, 0 on the rim, and negative behind. */
export const facing = ({ axes }: Eye, point: Vector): number => inner(axes[2], point);

/** A hidden point goes to the rim. The polar views are maps rather than photographs, so that rings are equally wide. */
export function project(eye: Eye, point: Vector): Point {
  const x = inner(eye.axes[0], point);
  const y = inner(eye.axes[1], point);
  const z = inner(eye.axes[2], point);
  const across = Math.sqrt(x * x + y * y) || Number.EPSILON;
  const spread = z <= 0 ? 1 : eye.name === "ball" ? across : Math.acos(Math.min(1, z)) / (Math.PI / 2);
  return { x: eye.x + (eye.radius * spread * x) / across, y: eye.y - (eye.radius * spread * y) / across };
}

/** The point of the sphere that shows at a point of the picture, or on the rim nearest to it. */
export function unproject(eye: Eye, point: Point): Vector {
  const away = distance(eye, point);
  // Just short of the rim, so that the point stays in this hemisphere.
  const spread = Math.min(0.9999, away / eye.radius);
  const angle = eye.name === "ball" ? Math.asin(spread) : (spread * Math.PI) / 2;
  const sideways = Math.sin(angle) / (away || 1);
  return combine(eye.axes, (point.x - eye.x) * sideways, (eye.y - point.y) * sideways, Math.cos(angle));
}

/** A direction in space as it runs in the picture. */
export const onScreen = ({ axes }: Eye, direction: Vector): Point => ({
  x: inner(axes[0], direction),
  y: -inner(axes[1], direction),
});
