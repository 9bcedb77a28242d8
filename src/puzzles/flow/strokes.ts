// Writes and reads a stroke as move text: the names of its cells with spaces between them, such as "0,4 0,3 0,2".
// Solving a file writes and reads every cell of every board, so both directions have a fast path.
import type { Size } from "../../core/util/geometry.ts";
import { cellName, NO_CELL, parseCellName } from "../../core/util/grid.ts";
import { quote } from "../../core/util/text.ts";
import type { PlaceGraph } from "./board/graph.ts";

/** The names of the cells that have been needed so far. The cache is emptied when a board has another width. */
let nameCache = { width: 0, names: [] as string[] };

export function strokeText(size: Size, cells: readonly number[]): string {
  if (nameCache.width !== size.width) nameCache = { width: size.width, names: new Array(size.width * size.height) };
  const { names } = nameCache;
  return cells.map((cell) => (names[cell] ??= cellName(size, cell))).join(" ");
}

/** Writes the stroke that runs through these places. Both lanes of a bridge are written as the bridge's cell. */
export const strokeThrough = (graph: PlaceGraph, places: readonly number[]): string =>
  strokeText(graph, graph.isGrid ? places : places.map((place) => graph.cellOf(place)));

const [SPACE, COMMA, ZERO] = [32, 44, 48];

/** Reads a stroke that is written exactly as `strokeText` writes it. Returns undefined for any other text. */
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

/** Returns a stroke's cells, or a string that says what is wrong with its text. */
export function readStroke(size: Size, move: string): number[] | string {
  const plain = readCanonicalStroke(size, move);
  if (plain) return plain;
  const names = move.trim().split(/\s+/);
  const cells = names.map((name) => parseCellName(size, name));
  return cells.includes(NO_CELL) ? `${quote(names[cells.indexOf(NO_CELL)])} is no cell of this board` : cells;
}
