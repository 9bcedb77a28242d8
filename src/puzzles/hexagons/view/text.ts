// Writes a Hexagons board as plain text, with one indented line for each row.
import type { Overlay } from "../../../core/contract/report.ts";
import { tileCount } from "../level.ts";
import type { HexagonsState } from "../moves.ts";
import { signsOf } from "./overlay.ts";

export const tileNumeral = (tile: number, radix: number): string => tile.toString(radix).toUpperCase();

/** Returns half the number of columns that a cell needs for its number and a sign. */
export const halfCellWidth = (state: HexagonsState, radix: number): number =>
  Math.ceil((tileNumeral(tileCount(state), radix).length + 1) / 2);

/** Returns a function that gives a cell's text, with the tile's number written in the given base. */
export function cellTexts(state: HexagonsState, overlay: Overlay, radix: number): (cell: number) => string {
  const signed = signsOf(state.layout, overlay);
  return (cell) => signed(cell, state.tiles[cell]).replace(/\d+/, (tile) => tileNumeral(Number(tile), radix));
}

export function text(state: HexagonsState, overlay: Overlay = []): string[] {
  const [half, textOf] = [halfCellWidth(state, 10), cellTexts(state, overlay, 10)];
  const mark = (cell: number) => textOf(cell).padStart(2 * half);
  return state.layout.rows.map(({ indent, cells }) =>
    (" ".repeat(indent * half) + cells.map(mark).join("")).slice(overlay.length > 0 ? 0 : 1),
  );
}
