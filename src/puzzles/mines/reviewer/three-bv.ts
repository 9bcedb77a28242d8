// Computes 3BV, the usual measure of a Minesweeper board: the fewest clicks that clear it without flags. Each opening
// (a connected area of zeros) takes one click, and so does each number that touches no zero.
import type { Size } from "../../../core/util/geometry.ts";
import { isOpen, minesAround, neighboursOf } from "../cells.ts";

/** Returns the 3BV of a layout. If `cells` is given, the cells that are open in it are not counted. */
export function threeBV(size: Size, mined: Uint8Array, cells?: Uint8Array): number {
  const isZero = mined.map((mine, cell) => Number(!mine && minesAround(size, mined, cell) === 0));
  const done = mined.map((mine, cell) => Number(mine || (cells !== undefined && isOpen(cells[cell]))));
  let clicks = 0;
  for (let first = 0; first < mined.length; first++) {
    if (done[first] || !isZero[first]) continue;
    clicks++;
    done[first] = 1;
    const opening = [first];
    for (const zero of opening) {
      for (const cell of neighboursOf(size, zero)) {
        if (!done[cell] && isZero[cell]) opening.push(cell);
        done[cell] = 1;
      }
    }
  }
  return done.reduce((total, isDone) => total + 1 - isDone, clicks);
}
