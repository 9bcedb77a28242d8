import { Floor } from "../solver/board/floor.ts";
import type { Warehouse } from "../warehouse.ts";

/** The squares within the walls from which a crate can reach no goal. */
export function deadSquares(warehouse: Warehouse): number[] {
  const { cellOf, isDead } = new Floor(warehouse);
  return Array.from(cellOf).filter((_, square) => isDead[square]);
}
