// Points, sizes and boxes in a plane, and small functions on them.

export interface Point {
  /** The distance from the left. */
  readonly x: number;
  /** The distance from the top. */
  readonly y: number;
}

export interface Size {
  /** The horizontal extent: in cells for a board, and in pixels for a picture. */
  readonly width: number;
  /** The vertical extent, in the same unit. */
  readonly height: number;
}

export type Box = Point & Size;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Returns the remainder of a division. Unlike the result of `%`, it is never negative. */
export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns the point that is `share` of the way from one point to another. */
export const interpolate = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Returns true if a point lies in a box that is grown by `margin` on every side. */
export const isInBox = (box: Box, { x, y }: Point, margin = 0): boolean =>
  x >= box.x - margin && y >= box.y - margin && x <= box.x + box.width + margin && y <= box.y + box.height + margin;

/** Returns the smallest box that holds the points, grown by `margin` on each side. There must be at least one point. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return growBox({ x: left, y: top, width: right - left, height: bottom - top }, margin);
}

export const growBox = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const boxesOverlap = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;
