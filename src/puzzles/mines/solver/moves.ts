import { cellAt, nameOf } from "../../../core/grid.ts";
import { FLAG } from "../cells.ts";
import type { FirstClick, Minefield } from "../level.ts";
import { OVERLAPS } from "../probability/deducer.ts";
import type { MinesView } from "../rules.ts";

/** The nearest come last, to be taken first. */
const NEARBY_OFFSETS = OVERLAPS.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));

/** Opening a flagged cell does nothing, so its flag comes off first. */
export function movesToOpen(view: MinesView, cells: readonly number[]): string[] {
  const moves: string[] = [];
  for (const cell of cells) {
    const name = nameOf(view, cell);
    if (view.cells[cell] === FLAG) moves.push(`flag ${name}`);
    moves.push(`open ${name}`);
  }
  return moves;
}

/** The cells in an order that goes on to a near one while there is any, so that a watcher's eye need seldom jump. */
export function inNearbyOrder({ width }: Minefield, cells: readonly number[]): number[] {
  const left = new Set(cells);
  const ordered: number[] = [];
  for (const start of left) {
    const stack = [start];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      if (!left.delete(cell)) continue;
      ordered.push(cell);
      for (const { x, y } of NEARBY_OFFSETS) {
        const column = (cell % width) + x;
        if (column >= 0 && column < width && left.has(cell + y * width + x)) stack.push(cell + y * width + x);
      }
    }
  }
  return ordered;
}

/** A corner is likeliest to open an area. If that is promised, a cell a little way in opens a more useful one. */
export function firstCell(field: Minefield, firstClick: FirstClick): number {
  if (firstClick === "safe") return 0;
  const inset = field.width * field.height > 16 * 16 ? 3 : 2;
  return cellAt(field, { x: Math.min(inset, field.width >> 1), y: Math.min(inset, field.height >> 1) });
}
