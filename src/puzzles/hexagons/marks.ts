// The marks that hints and analysis put on a Hexagons board. A mark's x and y are its cell's column and row.

import type { Mark, Overlay } from "../../core/contract/report.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import type { HexagonsLayout } from "./layout.ts";

/**
 * `home` marks a tile that is home, and `move` marks the space that a suggested slide fills. `tile` circles a tile that
 * a hint is about, and `goal` dashes a cell where a tile is going. `star` marks a cell that a space is going to, and
 * `ring` outlines the six cells round the marked one. `number` writes an empty cell's number in it, for the lessons.
 */
export type HexagonsMarkKind = "home" | "move" | "tile" | "goal" | "star" | "ring" | "number";

export function markForCell({ places }: HexagonsLayout, cell: number, kind: HexagonsMarkKind): Mark {
  return { kind, x: places[cell].column, y: places[cell].row };
}

const cellOf = ({ rows }: HexagonsLayout, { x, y }: Mark): number =>
  rows[y]?.cells[(x - rows[y].indent) / 2] ?? NO_CELL;

/** Returns the marks that lie on the board, each with the number of its cell. */
export const markedCells = (layout: HexagonsLayout, overlay: Overlay) =>
  overlay.map((mark) => ({ ...mark, cell: cellOf(layout, mark) })).filter(({ cell }) => cell !== NO_CELL);
