import { rowsOf } from "../../../core/lists.ts";
import type { Overlay } from "../../../core/report.ts";
import { rowsOfWarehouse, type Warehouse } from "../warehouse.ts";
import { markedSquares } from "./overlay.ts";

/** With an overlay, each square is two characters wide, to hold the marks. */
export function text(warehouse: Warehouse, overlay?: Overlay): string[] {
  if (!overlay) return rowsOfWarehouse(warehouse);
  return rowsOf(markedSquares(warehouse, overlay), warehouse.width).map((row) => row.join("").trimEnd());
}
