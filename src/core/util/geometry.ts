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
