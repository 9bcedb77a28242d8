// Finds the part of a canvas in which two scenes differ, so that a move repaints its own cells and not the board.

import type { Shape, Style } from "../../core/scene/shapes.ts";
import type { Point } from "../../core/util/geometry.ts";
import { type Bounds, emptyBounds } from "./path-bounds.ts";
import { type Group, includeShape, type Transform, within } from "./transform.ts";

/** How many shapes, of both lists together, may be passed over in search of the next that they share. */
const LOOK_AHEAD = 12;
/** Past this many differences, to repaint everything is sooner done than to find the rest. */
const MOST_DIFFERENCES = 120;

const isSameData = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

const isStyledAs = (one: Style, other: Style): boolean =>
  isSameData(one.fill, other.fill) &&
  one.stroke === other.stroke &&
  one.lineWidth === other.lineWidth &&
  isSameData(one.dash, other.dash);

const isAt = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

const liesAs = (one: Group, other: Group): boolean =>
  one.x === other.x && one.y === other.y && one.scale === other.scale && one.turn === other.turn;

/** Field by field, as a loop over the keys takes five times as long. */
function isSame(one: Shape | undefined, other: Shape | undefined): boolean {
  switch (one?.kind) {
    case undefined:
      return false;
    case "group":
      return (
        other?.kind === "group" &&
        liesAs(one, other) &&
        one.shapes.length === other.shapes.length &&
        one.shapes.every((member, index) => isSame(member, other.shapes[index]))
      );
    case "path":
      return other?.kind === "path" && one.data === other.data && isStyledAs(one, other);
    case "text":
      return (
        other?.kind === "text" &&
        isAt(one, other) &&
        one.text === other.text &&
        one.size === other.size &&
        one.fill === other.fill
      );
    case "circle":
      return other?.kind === "circle" && isAt(one, other) && one.radius === other.radius && isStyledAs(one, other);
    case "rect":
      return (
        other?.kind === "rect" &&
        isAt(one, other) &&
        one.width === other.width &&
        one.height === other.height &&
        one.radius === other.radius &&
        isStyledAs(one, other)
      );
  }
}

/** How many shapes to pass over in each list to reach one that both have; or, if none is near, one in each. */
function gapAt(before: readonly Shape[], old: number, after: readonly Shape[], fresh: number): [number, number] {
  for (let total = 1; total <= LOOK_AHEAD; total++) {
    for (let gone = 0; gone <= total; gone++) {
      if (isSame(before[old + gone], after[fresh + total - gone])) return [gone, total - gone];
    }
  }
  return [1, 1];
}

/**
 * Bounds, in pixels, outside which both lists paint the same; nothing if they differ too much. Any run of shapes that
 * both have in the same order will do for that, so the search for it may be hasty.
 */
export function damageBetween(before: readonly Shape[], after: readonly Shape[], root: Transform): Bounds | undefined {
  const damage = emptyBounds();
  let differences = 0;

  function compare(olds: readonly Shape[], freshes: readonly Shape[], placing: Transform): void {
    let [old, fresh] = [0, 0];
    while ((old < olds.length || fresh < freshes.length) && differences <= MOST_DIFFERENCES) {
      const one: Shape | undefined = olds[old];
      const other: Shape | undefined = freshes[fresh];
      if (one?.kind === "group" && other?.kind === "group" && liesAs(one, other)) {
        if (one.shapes !== other.shapes) compare(one.shapes, other.shapes, within(placing, one));
      } else if (!isSame(one, other)) {
        const [gone, come] = gapAt(olds, old, freshes, fresh);
        for (const shape of [...olds.slice(old, old + gone), ...freshes.slice(fresh, fresh + come)]) {
          // The camera has moved, or as good as.
          differences += shape.kind === "group" && shape.shapes.length > MOST_DIFFERENCES ? Infinity : 1;
          if (differences <= MOST_DIFFERENCES) includeShape(damage, shape, placing);
        }
        old += gone;
        fresh += come;
        continue;
      }
      old++;
      fresh++;
    }
  }

  compare(before, after, root);
  return differences > MOST_DIFFERENCES ? undefined : damage;
}
