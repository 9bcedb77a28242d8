// Computes a bounding box for SVG path data. A Bézier curve lies within the convex hull of its control points, so the box
// around all of those points contains the path.
//
// The `svg-path-bbox` package (2.1.0) computes the exact box, which a repaint does not need. It adds 5.6 kB to the gzipped
// bundle where this file adds 0.6 kB, and it took 20% to 40% longer on the paths of large boards of three puzzles.

/** The edges of a box. In an empty box, `left` is greater than `right`. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const emptyBounds = (): Bounds => ({ left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });

/** Grows the bounds to contain a point, with a margin on each side of it. */
export function includePoint(bounds: Bounds, x: number, y: number, marginX = 0, marginY = marginX): void {
  bounds.left = Math.min(bounds.left, x - marginX);
  bounds.top = Math.min(bounds.top, y - marginY);
  bounds.right = Math.max(bounds.right, x + marginX);
  bounds.bottom = Math.max(bounds.bottom, y + marginY);
}

const COMMAND = /([a-df-z])([^a-df-z]*)/gi;
const NUMBER = /-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

/** How many numbers each command takes. The last two are its end point, except in `h` and `v`. */
const ARITY: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, q: 4, t: 2, c: 6, s: 4, a: 7 };

/** Returns bounds that contain the whole path. They are not always the smallest that do. */
export function pathBounds(data: string): Bounds {
  const bounds = emptyBounds();
  let [x, y, startX, startY, controlX, controlY] = [0, 0, 0, 0, 0, 0];
  for (const [, letter, text] of data.matchAll(COMMAND)) {
    const command = letter.toLowerCase();
    const numbers = text.match(NUMBER)?.map(Number) ?? [];
    if (command === "z") [x, y] = [startX, startY];
    for (let first = 0; first < numbers.length; first += ARITY[command]) {
      const end = first + ARITY[command];
      const [fromX, fromY] = letter === command ? [x, y] : [0, 0];
      const toX = command === "v" ? x : fromX + numbers[command === "h" ? first : end - 2];
      const toY = command === "h" ? y : fromY + numbers[end - 1];
      if (command === "a") {
        // SVG scales both radii up if they are too short to reach the arc's end point.
        const [least, most] = [Math.min, Math.max].map((pick) => pick(numbers[first], numbers[first + 1]));
        includePoint(bounds, x, y, Math.max(2 * most, (Math.hypot(toX - x, toY - y) * most) / (least || 1)));
      }
      // The first control point of `t` and `s` is the mirror image of the previous control point.
      [controlX, controlY] = "ts".includes(command) ? [2 * x - controlX, 2 * y - controlY] : [toX, toY];
      includePoint(bounds, controlX, controlY);
      for (let at = first; command !== "a" && at < end - 2; at += 2) {
        [controlX, controlY] = [fromX + numbers[at], fromY + numbers[at + 1]];
        includePoint(bounds, controlX, controlY);
      }
      [x, y] = [toX, toY];
      includePoint(bounds, x, y);
      if (command === "m" && first === 0) [startX, startY] = [x, y];
    }
  }
  return bounds;
}
