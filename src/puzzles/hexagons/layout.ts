// The grid of a Hexagons board: its six directions, the row and column of each cell, and each cell's neighbours.
import { NO_CELL } from "../../core/util/grid.ts";
import { range } from "../../core/util/lists.ts";

export interface HexagonsShape {
  /** With corners, the board has two spaces, and only a tile that touches both can move. */
  readonly corners: boolean;
  /** The number of cells in the top row. */
  readonly sizeX: number;
  /** The number of cells along a slanted side. */
  readonly sizeY: number;
}

/** The directions in which a tile can slide, numbered as in xhexagons' saves. A column is half a cell wide. */
export const HEX_DIRECTIONS = [
  { name: "up right", row: -1, column: 1 },
  { name: "right", row: 0, column: 2 },
  { name: "down right", row: 1, column: 1 },
  { name: "down left", row: 1, column: -1 },
  { name: "left", row: 0, column: -2 },
  { name: "up left", row: -1, column: -1 },
] as const;

export const DOWN_RIGHT = 2;

export const oppositeHexDirection = (direction: number): number => (direction + 3) % 6;

/** The cells of a board, numbered in reading order. */
export interface HexagonsLayout {
  readonly rows: readonly { readonly indent: number; readonly cells: readonly number[] }[];
  readonly places: readonly { readonly row: number; readonly column: number }[];
  /** The neighbouring cell, or `NO_CELL`, indexed by cell and then by direction. */
  readonly neighbours: readonly (readonly number[])[];
}

const layouts = new Map<string, HexagonsLayout>();

function buildLayout(sizeX: number, sizeY: number): HexagonsLayout {
  const places: { row: number; column: number }[] = [];
  const rows = range(2 * sizeY - 1).map((row) => {
    const indent = Math.abs(row - sizeY + 1);
    return {
      indent,
      cells: range(sizeX + sizeY - 1 - indent).map((k) => places.push({ row, column: indent + 2 * k }) - 1),
    };
  });
  const cellAt = (row: number, column: number) => rows[row]?.cells[(column - rows[row].indent) / 2] ?? NO_CELL;
  const neighbours = places.map(({ row, column }) =>
    HEX_DIRECTIONS.map((step) => cellAt(row + step.row, column + step.column)),
  );
  return { rows, places, neighbours };
}

/** Returns the layout for a size of board. Each size is built once and then cached. */
export function layoutOf({ sizeX, sizeY }: HexagonsShape): HexagonsLayout {
  const key = `${sizeX}x${sizeY}`;
  const layout = layouts.get(key) ?? buildLayout(sizeX, sizeY);
  layouts.set(key, layout);
  return layout;
}

/** Returns the number of steps between two cells. */
export function hexDistance({ places }: HexagonsLayout, one: number, other: number): number {
  const down = Math.abs(places[one].row - places[other].row);
  return Math.max(down, (down + Math.abs(places[one].column - places[other].column)) / 2);
}
