// Writes a Sokoban position as plain text, for the command line and for tests.

import type { Overlay } from "../../../core/contract/report.ts";
import { rowsOf } from "../../../core/util/lists.ts";
import { rowsOfWarehouse, type Warehouse } from "../warehouse.ts";
import { markedSquares } from "./overlay.ts";

/**
 * Returns the rows in XSB characters. With an overlay, each square is two characters wide, to make room for the marks.
 */
export function text(warehouse: Warehouse, overlay?: Overlay): string[] {
  if (!overlay) return rowsOfWarehouse(warehouse);
  return rowsOf(markedSquares(warehouse, overlay), warehouse.width).map((row) => row.join("").trimEnd());
}
