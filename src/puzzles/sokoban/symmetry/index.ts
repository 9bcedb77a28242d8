// Recognises a Sokoban level that is turned or mirrored, and converts moves between two such copies. Each level is drawn
// in all eight orientations, and the drawing that sorts first is its key. Only the squares inside the walls are drawn,
// so indentation and decoration make no difference. The worker's square does, because the moves begin there.
import type { Symmetry } from "../../../core/contract/puzzle.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { DIRECTIONS, pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { characterAt, directionOf, isPush, letterOf, type Warehouse, warehouseOf } from "../warehouse.ts";

type Orientation = (point: Point) => Point;

/** The first orientation changes nothing. */
const ORIENTATIONS: readonly Orientation[] = [1, -1].flatMap((across) =>
  [1, -1].flatMap((down): Orientation[] => [
    ({ x, y }) => ({ x: across * x, y: down * y }),
    ({ x, y }) => ({ x: across * y, y: down * x }),
  ]),
);

/** Draws some squares of a board in each of the eight orientations, with one text for each. */
export function drawOrientations(warehouse: Warehouse, squares: readonly number[], marks: readonly string[]): string[] {
  const points = squares.map((square) => pointOf(warehouse, square));
  return ORIENTATIONS.map((orient) => {
    const turned = points.map(orient);
    const left = turned.reduce((least, { x }) => Math.min(least, x), Infinity);
    const top = turned.reduce((least, { y }) => Math.min(least, y), Infinity);
    const rows: string[][] = [];
    for (const [index, { x, y }] of turned.entries()) {
      rows[y - top] ??= [];
      rows[y - top][x - left] = marks[index];
    }
    return Array.from(rows, (row = []) => Array.from(row, (mark = "#") => mark).join("")).join("|");
  });
}

function drawingsOf({ rows }: SokobanLevel): string[] {
  const warehouse = warehouseOf(rows);
  const { inside, goals, crates } = warehouse;
  // An empty goal outside the walls is not decoration, because it keeps the level from being won.
  const squares = range(inside.length).filter((square) => inside[square] || goals[square] > crates[square]);
  const marks = squares.map((square) => characterAt(warehouse, square));
  return drawOrientations(warehouse, squares, marks);
}

export const symmetry: Symmetry<SokobanLevel> = {
  keyOf: (level) => drawingsOf(level).sort()[0],
  moveConverter(from, to) {
    const orient = ORIENTATIONS[drawingsOf(from).indexOf(drawingsOf(to)[0])];
    const turned = DIRECTIONS.map(orient).map(({ x, y }) => DIRECTIONS.findIndex((one) => one.x === x && one.y === y));
    return (move) => move.replace(/[lurd]/gi, (letter) => letterOf(turned[directionOf(letter)], isPush(letter)));
  },
};
