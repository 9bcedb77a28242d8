// Finds the damage (or dirty rectangle) between two scenes: the part of the canvas in which they differ. A move then
// repaints its own cells and not the whole board. The method is a greedy diff of the two lists of shapes, with a short
// look-ahead. The damage is the bounding box of every shape that was removed or added.
import type { Shape, ShapeStyle } from "../../core/scene/shapes.ts";
import type { Point } from "../../core/util/geometry.ts";
import { type Bounds, emptyBounds } from "./path-bounds.ts";
import type { ShapeMeasurer } from "./shape-bounds.ts";
import { compose, type GroupShape, type Transform } from "./transform.ts";

/** The diff skips at most this many shapes, in both lists together, to find the next shape that they share. */
const LOOK_AHEAD = 12;
/** With more differences than this, repainting everything is faster than finding the rest. */
const MOST_DIFFERENCES = 120;

const isSameData = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

const hasSameStyle = (one: ShapeStyle, other: ShapeStyle): boolean =>
  isSameData(one.fill, other.fill) &&
  one.stroke === other.stroke &&
  one.lineWidth === other.lineWidth &&
  isSameData(one.dash, other.dash);

const hasSamePosition = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

const hasSameTransform = (one: GroupShape, other: GroupShape): boolean =>
  one.x === other.x && one.y === other.y && one.scale === other.scale && one.turn === other.turn;

/** Compares each field by name, because a loop over the keys takes five times as long. */
function isSameShape(one: Shape | undefined, other: Shape | undefined): boolean {
  switch (one?.kind) {
    case undefined:
      return false;
    case "group":
      return (
        other?.kind === "group" &&
        hasSameTransform(one, other) &&
        one.shapes.length === other.shapes.length &&
        one.shapes.every((member, index) => isSameShape(member, other.shapes[index]))
      );
    case "path":
      return other?.kind === "path" && one.data === other.data && hasSameStyle(one, other);
    case "text":
      return (
        other?.kind === "text" &&
        hasSamePosition(one, other) &&
        one.text === other.text &&
        one.size === other.size &&
        one.fill === other.fill
      );
    case "circle":
      return (
        other?.kind === "circle" &&
        hasSamePosition(one, other) &&
        one.radius === other.radius &&
        hasSameStyle(one, other)
      );
    case "rect":
      return (
        other?.kind === "rect" &&
        hasSamePosition(one, other) &&
        one.width === other.width &&
        one.height === other.height &&
        one.radius === other.radius &&
        hasSameStyle(one, other)
      );
  }
}

/** Returns how many shapes to skip in each list to reach a shape that both have. If none is near, it skips one in each. */
function distanceToNextMatch(
  before: readonly Shape[],
  oldIndex: number,
  after: readonly Shape[],
  newIndex: number,
): [number, number] {
  for (let total = 1; total <= LOOK_AHEAD; total++) {
    for (let removed = 0; removed <= total; removed++) {
      if (isSameShape(before[oldIndex + removed], after[newIndex + total - removed])) return [removed, total - removed];
    }
  }
  return [1, 1];
}

/**
 * Returns bounds, in pixels, outside which both lists paint the same. Returns undefined if the lists differ too much.
 * Any common subsequence of the lists gives correct bounds, so the diff need not find the longest one.
 */
export function damageBetween(
  before: readonly Shape[],
  after: readonly Shape[],
  root: Transform,
  measurer: ShapeMeasurer,
): Bounds | undefined {
  const damage = emptyBounds();
  let differences = 0;

  function compare(oldShapes: readonly Shape[], newShapes: readonly Shape[], transform: Transform): void {
    let [oldIndex, newIndex] = [0, 0];
    while ((oldIndex < oldShapes.length || newIndex < newShapes.length) && differences <= MOST_DIFFERENCES) {
      const one: Shape | undefined = oldShapes[oldIndex];
      const other: Shape | undefined = newShapes[newIndex];
      if (one?.kind === "group" && other?.kind === "group" && hasSameTransform(one, other)) {
        if (one.shapes !== other.shapes) compare(one.shapes, other.shapes, compose(transform, one));
      } else if (!isSameShape(one, other)) {
        const [removed, added] = distanceToNextMatch(oldShapes, oldIndex, newShapes, newIndex);
        for (const shape of [
          ...oldShapes.slice(oldIndex, oldIndex + removed),
          ...newShapes.slice(newIndex, newIndex + added),
        ]) {
          // When a large group differs as a whole, the camera has usually moved.
          differences += shape.kind === "group" && shape.shapes.length > MOST_DIFFERENCES ? Infinity : 1;
          if (differences <= MOST_DIFFERENCES) measurer.include(damage, shape, transform);
        }
        oldIndex += removed;
        newIndex += added;
        continue;
      }
      oldIndex++;
      newIndex++;
    }
  }

  compare(before, after, root);
  return differences > MOST_DIFFERENCES ? undefined : damage;
}
