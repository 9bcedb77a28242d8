// The geometry of a line that runs from cell to cell, such as a path or a hint's mark. Two consecutive cells that share
// no side are the ends of a warp, so there the line leaves the board at one edge and enters it at the opposite one.
import { lineThrough } from "../../../core/scene/shapes.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { DIRECTIONS } from "../../../core/util/grid.ts";

const isThroughWarp = (from: Point, to: Point): boolean => Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1;

/** Returns the direction of the step from one cell to the next, as an index into `DIRECTIONS`. */
export function directionOfStep(from: Point, to: Point): number {
  const sign = isThroughWarp(from, to) ? -1 : 1;
  const [stepX, stepY] = [sign * Math.sign(to.x - from.x), sign * Math.sign(to.y - from.y)];
  return DIRECTIONS.findIndex(({ x, y }) => x === stepX && y === stepY);
}

/** Returns the point that lies some distance from a cell's centre, on the way to the next cell. */
export function pointOnStep(from: Point, to: Point, distance: number): Point {
  const { x, y } = DIRECTIONS[directionOfStep(from, to)];
  return { x: from.x + distance * x, y: from.y + distance * y };
}

/** Splits a line through the centres of cells at its warps. At a warp, each part runs on to the board's edge. */
export function splitAtWarps(centres: readonly Point[]): Point[][] {
  const parts: Point[][] = [[]];
  for (const [index, centre] of centres.entries()) {
    const before = centres[index - 1];
    if (before && isThroughWarp(before, centre)) {
      parts[parts.length - 1].push(pointOnStep(before, centre, 0.5));
      parts.push([pointOnStep(centre, before, 0.5)]);
    }
    parts[parts.length - 1].push(centre);
  }
  return parts;
}

/** Returns the SVG path data of a line through the centres of cells. */
export const lineThroughCells = (centres: readonly Point[]): string => splitAtWarps(centres).map(lineThrough).join("");
