// Converts between the cells of a Hexagons board and points in the scene. Neighbouring centres are one unit apart.

import { distance, type Point, type Size } from "../../core/util/geometry.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import { maxBy } from "../../core/util/lists.ts";
import { HEX_DIRECTIONS, type HexagonsLayout, type HexagonsShape } from "./layout.ts";

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** The distance from a cell's centre to its corners. */
export const RADIUS = 1 / Math.sqrt(3);
/** The distance from the centres of the outer cells to the edge of the scene. */
const MARGIN = 0.82;

export const sceneSizeOf = ({ sizeX, sizeY }: HexagonsShape): Size => ({
  width: sizeX + sizeY - 2 + 2 * MARGIN,
  height: (2 * sizeY - 2) * ROW_HEIGHT + 2 * MARGIN,
});

export function hexCentreOf({ places }: HexagonsLayout, cell: number): Point {
  const { row, column } = places[cell];
  return { x: MARGIN + column / 2, y: MARGIN + row * ROW_HEIGHT };
}

/** Returns the cell at a point, or `NO_CELL`. */
export function hexCellAt(layout: HexagonsLayout, point: Point): number {
  const cells = [...layout.places.keys()];
  const nearest = maxBy(cells, (cell) => -distance(hexCentreOf(layout, cell), point));
  return distance(hexCentreOf(layout, nearest), point) <= RADIUS ? nearest : NO_CELL;
}

/** Returns the vector from a cell's centre to the centre of its neighbour in a direction. */
export const stepOf = (direction: number): Point => ({
  x: HEX_DIRECTIONS[direction].column / 2,
  y: HEX_DIRECTIONS[direction].row * ROW_HEIGHT,
});
