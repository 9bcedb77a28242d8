// Computes a canonical form of a Sokoban level, so that duplicates can be recognised. It writes the level in all eight
// orientations and takes the text that sorts first.
import { pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { reachableSquares } from "../quick-analysis.ts";
import type { Warehouse } from "../warehouse.ts";

/** Returns a text that ignores mirroring, rotation, decoration, and where in his region the worker starts. */
export function identityOf(warehouse: Warehouse): string {
  const { inside, goals, crates } = warehouse;
  const reached = new Set(reachableSquares(warehouse));
  const squares = range(inside.length).filter((square) => inside[square]);
  const points = squares.map((square) => pointOf(warehouse, square));
  const marks = squares.map((square) => (crates[square] ? "$*" : reached.has(square) ? "@+" : "-.")[goals[square]]);
  const fromZero = (values: number[]) => {
    const least = values.reduce((a, b) => Math.min(a, b));
    return values.map((value) => value - least);
  };
  const [across, down] = (["x", "y"] as const).map((axis) =>
    [1, -1].map((sign) => fromZero(points.map((point) => sign * point[axis]))),
  );
  const drawn = (xs: number[], ys: number[]) => {
    const rows: string[][] = [];
    for (const [index, mark] of marks.entries()) {
      rows[ys[index]] ??= [];
      rows[ys[index]][xs[index]] = mark;
    }
    return rows.map((row) => Array.from(row, (mark = "#") => mark).join("")).join("|");
  };
  return across.flatMap((xs) => down.flatMap((ys) => [drawn(xs, ys), drawn(ys, xs)])).sort()[0];
}
