// Computes a canonical form of a Sokoban level, so that duplicates can be recognised. It writes the level in all eight
// orientations and takes the text that sorts first.
import { range } from "../../../core/util/lists.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { drawOrientations } from "../symmetry/index.ts";
import type { Warehouse } from "../warehouse.ts";

/** Returns a text that ignores mirroring, rotation, decoration, and where in his region the worker starts. */
export function identityOf(warehouse: Warehouse): string {
  const { inside, goals, crates } = warehouse;
  const reached = new Set(reachableSquares(warehouse));
  const squares = range(inside.length).filter((square) => inside[square]);
  const marks = squares.map((square) => (crates[square] ? "$*" : reached.has(square) ? "@+" : "-.")[goals[square]]);
  return drawOrientations(warehouse, squares, marks).sort()[0];
}
