import { cellAt, nameOf } from "../../../core/grid.ts";
import { OVERLAPS } from "../engine/deducer.ts";
import { FLAG } from "../field.ts";
import type { Field, FirstClick } from "../level.ts";
import type { MinesView } from "../rules.ts";

/** The nearest come last, to be taken first. */
const STRIDES = OVERLAPS.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));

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
export function inWalkingOrder({ width }: Field, cells: readonly number[]): number[] {
  const left = new Set(cells);
  const walk: number[] = [];
  for (const start of left) {
    const waiting = [start];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!left.delete(cell)) continue;
      walk.push(cell);
      for (const { x, y } of STRIDES) {
        const column = (cell % width) + x;
        if (column >= 0 && column < width && left.has(cell + y * width + x)) waiting.push(cell + y * width + x);
      }
    }
  }
  return walk;
}

/** A corner is likeliest to open an area. If that is promised, a cell a little way in opens a more useful one. */
export function firstCell(field: Field, firstClick: FirstClick): number {
  if (firstClick === "safe") return 0;
  const inset = field.width * field.height > 16 * 16 ? 3 : 2;
  return cellAt(field, { x: Math.min(inset, field.width >> 1), y: Math.min(inset, field.height >> 1) });
}
