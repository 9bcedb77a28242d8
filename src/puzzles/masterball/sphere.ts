// The geometry of the ball as a unit sphere: vector arithmetic, the piece at each point, and the rotation that each
// move makes. The z axis points north. Seen from the north, longitude runs clockwise from the y axis.
import { clamp, modulo } from "../../core/util/geometry.ts";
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

/** Returns the sum of three vectors, scaled by x, y and z. */
export function linearCombination(vectors: readonly Vector3[], x: number, y: number, z: number): Vector3 {
  // One frame in the terminal calls this thousands of times, and destructuring would cost more than the sums.
  const along = (axis: number) => vectors[0][axis] * x + vectors[1][axis] * y + vectors[2][axis] * z;
  return [along(0), along(1), along(2)];
}

/** Returns the point at these spherical coordinates. `polarAngle` is the angle from the north pole. */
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

/** Returns the axis about which a flip rotates, by the right-hand rule. */
export function flipAxis(wedges: number, direction: number): Vector3 {
  return cross(NORTH, pointAt(Math.PI / 2, (flipDirections(wedges).indexOf(direction) / wedges) * FULL_TURN));
}

/** A move in progress. `share` is how much of it has been made. Dragging a ring by several wedges takes it past 1. */
export interface PartialMove {
  readonly move: MasterballMove;
  readonly share: number;
}

/** Returns whether a move affects the piece at a place. */
export function isMovedBy({ wedges }: BallShape, move: MasterballMove, { wedge, ring }: PiecePlace): boolean {
  if (move.control) return true;
  return isTurn(move) ? ring === move.ring : modulo(wedge - flippedHalfStart(wedges, move), wedges) < wedges / 2;
}

/** Returns the function that rotates a point by a partial move, by Rodrigues' rotation formula. */
export function rotationOf({ wedges }: BallShape, { move, share }: PartialMove): (point: Vector3) => Vector3 {
  const axis = isTurn(move) ? NORTH : flipAxis(wedges, move.direction);
  const angle = share * (isTurn(move) ? ((move.direction === CLOCKWISE ? -1 : 1) * FULL_TURN) / wedges : Math.PI);
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return (point) =>
    linearCombination([point, cross(axis, point), axis], cosine, sine, dot3(axis, point) * (1 - cosine));
}
