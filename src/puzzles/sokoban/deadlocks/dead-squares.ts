// Lists the dead squares of a level, for the analysis and the editor. A crate on a dead square can never reach a goal,
// which is the simplest deadlock. `Floor` finds these squares by pulling a lone crate away from every goal.
import { Floor } from "../solver/board/floor.ts";
import type { Warehouse } from "../warehouse.ts";

/** Returns the dead squares that lie inside the walls, as indices into the warehouse's grid. */
export function deadSquares(warehouse: Warehouse): number[] {
  const { cellOf, isDead } = new Floor(warehouse);
  return Array.from(cellOf).filter((_, square) => isDead[square]);
}
