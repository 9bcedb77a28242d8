// The cells of a Mines board: what a cell can show, which cells are its neighbours, and how cells are converted to and
// from rows of text. A cell is identified by its index in reading order.
import type { Size } from "../../core/util/geometry.ts";
import { range, rowsOf } from "../../core/util/lists.ts";

// An open cell shows its number, from 0 to 8. Any other cell shows one of these values.
export const HIDDEN = 9;
export const FLAG = 10;
export const MINE = 11;
export const EXPLODED = 12;

/** The character in a `.min` file for each value of a cell. X, for an exploded mine, is Fivefold's own. */
export const CELL_CHARS = ".12345678=F*X";

export const isOpen = (cell: number): boolean => cell < HIDDEN;

export const cellsFromRows = (rows: readonly string[]): Uint8Array =>
  Uint8Array.from(rows.join(""), (character) => CELL_CHARS.indexOf(character));

/**
 * Writes cells as rows of `.min` characters. A bot gets these rows after every move, so they are built from character
 * codes. Joining strings would take most of the time of its round trip.
 */
export function viewRows({ width }: Size, cells: ArrayLike<number>): string[] {
  const rows: string[] = [];
  const codes = range(width);
  for (let first = 0; first < cells.length; first += width) {
    for (let x = 0; x < width; x++) codes[x] = CELL_CHARS.charCodeAt(cells[first + x]);
    rows.push(String.fromCharCode(...codes));
  }
  return rows;
}

/** Reads the rows of a layout into an array that has 1 for a mine and 0 for a safe cell. */
export function minesFromRows(layout: readonly string[]): Uint8Array {
  const characters = layout.join("");
  const mined = new Uint8Array(characters.length);
  for (let cell = characters.indexOf("*"); cell >= 0; cell = characters.indexOf("*", cell + 1)) mined[cell] = 1;
  return mined;
}

/** The inverse of `minesFromRows`. */
export const layoutRows = ({ width }: Size, mined: ArrayLike<number>): string[] =>
  rowsOf(mined, width).map((row) => row.map((mine) => (mine ? "*" : ".")).join(""));

/** Lists the cells that touch a cell, in reading order. There are at most eight. */
export function neighboursOf({ width, height }: Size, cell: number): number[] {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const cells: number[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (row !== y || column !== x) cells.push(row * width + column);
    }
  }
  return cells;
}

export const minesAround = (size: Size, mined: Uint8Array, cell: number): number =>
  neighboursOf(size, cell).reduce((total, other) => total + mined[other], 0);
