// The marks that hints and analysis put on a Hexagons board. A mark's x and y are its cell's column and row.

import type { Mark, Overlay } from "../../core/contract/report.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import type { HexagonsLayout } from "./layout.ts";

/**
 * `home` marks a tile that is home, and `move` marks the space that a suggested slide fills. `parcel` marks the tile
 * that a hint is bringing home, and `goal` marks the cell where that tile belongs.
 */
type Kind = "home" | "move" | "parcel" | "goal";

export function markForCell({ places }: HexagonsLayout, cell: number, kind: Kind): Mark {
  return { kind, x: places[cell].column, y: places[cell].row };
}

const cellOf = ({ rows }: HexagonsLayout, { x, y }: Mark): number =>
  rows[y]?.cells[(x - rows[y].indent) / 2] ?? NO_CELL;

/** Returns the marks that lie on the board, each with the number of its cell. */
export const markedCells = (layout: HexagonsLayout, overlay: Overlay) =>
  overlay.map((mark) => ({ ...mark, cell: cellOf(layout, mark) })).filter(({ cell }) => cell !== NO_CELL);
