/** The edges of a box. An empty one has its left beyond its right. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const emptyBounds = (): Bounds => ({ left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });

/** Grows the bounds to hold a point, and all that lies within a reach of it. */
export function include(bounds: Bounds, x: number, y: number, across = 0, down = across): void {
  bounds.left = Math.min(bounds.left, x - across);
  bounds.top = Math.min(bounds.top, y - down);
  bounds.right = Math.max(bounds.right, x + across);
  bounds.bottom = Math.max(bounds.bottom, y + down);
}

const COMMAND = /([a-df-z])([^a-df-z]*)/gi;
const NUMBER = /-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

/** How many numbers each command takes. The last two are where it ends, but for `h` and `v`. */
const ARITY: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, q: 4, t: 2, c: 6, s: 4, a: 7 };

/** Bounds that hold all of an SVG path, if not tightly: a curve lies within its control points. */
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
        // Radii that are too short for their chord are stretched, in proportion.
        const [least, most] = [Math.min, Math.max].map((pick) => pick(numbers[first], numbers[first + 1]));
        include(bounds, x, y, Math.max(2 * most, (Math.hypot(toX - x, toY - y) * most) / (least || 1)));
      }
      // These go on smoothly, by the mirror image of the last control point.
      [controlX, controlY] = "ts".includes(command) ? [2 * x - controlX, 2 * y - controlY] : [toX, toY];
      include(bounds, controlX, controlY);
      for (let at = first; command !== "a" && at < end - 2; at += 2) {
        [controlX, controlY] = [fromX + numbers[at], fromY + numbers[at + 1]];
        include(bounds, controlX, controlY);
      }
      [x, y] = [toX, toY];
      include(bounds, x, y);
      if (command === "m" && first === 0) [startX, startY] = [x, y];
    }
  }
  return bounds;
}
