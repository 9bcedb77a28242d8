// A stroke as text: its cells' names, with spaces between. Solving a file writes and reads every cell of every board.
import type { Size } from "../../core/geometry.ts";
import { cellNamed, NO_CELL, nameOf } from "../../core/grid.ts";
import { quote } from "../../core/words.ts";

/** By cell, its name on a board as wide as the last, as far as they have been needed. */
let nameCache = { width: 0, names: [] as string[] };

export function strokeText(size: Size, cells: readonly number[]): string {
  if (nameCache.width !== size.width) nameCache = { width: size.width, names: new Array(size.width * size.height) };
  const { names } = nameCache;
  return cells.map((cell) => (names[cell] ??= nameOf(size, cell))).join(" ");
}

const [SPACE, COMMA, ZERO] = [32, 44, 48];

/** The cells of a stroke that is written as `strokeText` writes it. Nothing for any other text. */
function readCanonicalStroke({ width, height }: Size, move: string): number[] | undefined {
  const cells: number[] = [];
  let x = -1;
  let number = -1;
  for (let index = 0; index <= move.length; index++) {
    const code = index < move.length ? move.charCodeAt(index) : SPACE;
    if (code >= ZERO && code <= ZERO + 9) number = 10 * Math.max(number, 0) + code - ZERO;
    else if (number >= 0 && code === COMMA && x < 0 && number < width) {
      x = number;
      number = -1;
    } else if (number >= 0 && code === SPACE && x >= 0 && number < height) {
      cells.push(number * width + x);
      x = number = -1;
    } else return undefined;
  }
  return cells;
}

/** A stroke's cells, or what is wrong with its text. */
export function readStroke(size: Size, move: string): number[] | string {
  const plain = readCanonicalStroke(size, move);
  if (plain) return plain;
  const names = move.trim().split(/\s+/);
  const cells = names.map((name) => cellNamed(size, name));
  return cells.includes(NO_CELL) ? `${quote(names[cells.indexOf(NO_CELL)])} is no cell of this board` : cells;
}
