// The ball as a unit sphere: z points north, and longitude runs clockwise from y as seen from there.
import { clamp, modulo } from "../../core/geometry.ts";
import type { BallShape } from "./level.ts";
import { CLOCKWISE, flipDirections, flippedHalfStart, isTurn, type MasterballMove } from "./moves.ts";

export type Vector3 = readonly [x: number, y: number, z: number];

export const NORTH: Vector3 = [0, 0, 1];
export const FULL_TURN = 2 * Math.PI;

export const dot3 = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector3, b: Vector3): Vector3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The sum of three vectors, each scaled. */
export function linearCombination(vectors: readonly Vector3[], x: number, y: number, z: number): Vector3 {
  // A frame in characters takes thousands of these, and destructuring would cost more than the sums.
  const along = (axis: number) => vectors[0][axis] * x + vectors[1][axis] * y + vectors[2][axis] * z;
  return [along(0), along(1), along(2)];
}

/** `descent` is the angle from the north pole. */
export const pointAt = (polarAngle: number, longitude: number): Vector3 => [
  Math.sin(polarAngle) * Math.sin(longitude),
  Math.sin(polarAngle) * Math.cos(longitude),
  Math.cos(polarAngle),
];

export const longitudeOf = ([x, y]: Vector3): number => modulo(Math.atan2(x, y), FULL_TURN);

export interface PiecePlace {
  readonly wedge: number;
  readonly ring: number;
}

export const placeOf = ({ wedges, rings }: BallShape, point: Vector3): PiecePlace => ({
  wedge: Math.floor((longitudeOf(point) / FULL_TURN) * wedges) % wedges,
  ring: Math.min(rings - 1, Math.floor((Math.acos(clamp(point[2], -1, 1)) / Math.PI) * rings)),
});

/** The axis about which a flip turns, by the right-hand rule. */
export function flipAxis(wedges: number, direction: number): Vector3 {
  return cross(NORTH, pointAt(Math.PI / 2, (flipDirections(wedges).indexOf(direction) / wedges) * FULL_TURN));
}

/** A move on its way; `share` counts in moves, so a drag of a ring may take it past 1. */
export interface PartialMove {
  readonly move: MasterballMove;
  readonly share: number;
}

export function isMovedBy({ wedges }: BallShape, move: MasterballMove, { wedge, ring }: PiecePlace): boolean {
  if (move.control) return true;
  return isTurn(move) ? ring === move.ring : modulo(wedge - flippedHalfStart(wedges, move), wedges) < wedges / 2;
}

/** Where a swing has brought the points that it carries. */
export function rotationOf({ wedges }: BallShape, { move, share }: PartialMove): (point: Vector3) => Vector3 {
  const axis = isTurn(move) ? NORTH : flipAxis(wedges, move.direction);
  const angle = share * (isTurn(move) ? ((move.direction === CLOCKWISE ? -1 : 1) * FULL_TURN) / wedges : Math.PI);
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return (point) =>
    linearCombination([point, cross(axis, point), axis], cosine, sine, dot3(axis, point) * (1 - cosine));
}
