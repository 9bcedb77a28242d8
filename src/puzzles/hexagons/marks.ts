// What hints and analysis show on the board. A mark's x and y are its cell's column and row.
import type { Mark, Overlay } from "../../core/report.ts";
import { type HexagonsLayout, NO_CELL } from "./layout.ts";

/** A tile that is home; the space that a `move` fills; the tile that a hint works for, and its home. */
type Kind = "home" | "move" | "parcel" | "goal";

export function markAt({ places }: HexagonsLayout, cell: number, kind: Kind): Mark {
  return { kind, x: places[cell].column, y: places[cell].row };
}

const cellOf = ({ rows }: HexagonsLayout, { x, y }: Mark): number =>
  rows[y]?.cells[(x - rows[y].indent) / 2] ?? NO_CELL;

export const marksOn = (layout: HexagonsLayout, overlay: Overlay) =>
  overlay.map((mark) => ({ ...mark, cell: cellOf(layout, mark) })).filter(({ cell }) => cell !== NO_CELL);
