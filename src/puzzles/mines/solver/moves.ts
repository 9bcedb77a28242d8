// Turns the cells that the solver or a hint has chosen into moves, and chooses the first click of a game.
import { cellAt, cellName } from "../../../core/util/grid.ts";
import { FLAG } from "../cells.ts";
import type { FirstClick, Minefield } from "../level.ts";
import { OVERLAPS } from "../probability/deducer.ts";
import type { MinesView } from "../rules.ts";

/** The nearest offsets come last, so that they are popped from the stack first. */
const NEARBY_OFFSETS = OVERLAPS.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));

/** The moves that open these cells. A flagged cell cannot be opened, so its flag is removed first. */
export function movesToOpen(view: MinesView, cells: readonly number[]): string[] {
  const moves: string[] = [];
  for (const cell of cells) {
    const name = cellName(view, cell);
    if (view.cells[cell] === FLAG) moves.push(`flag ${name}`);
    moves.push(`open ${name}`);
  }
  return moves;
}

/** Orders cells so that each is near the one before, where possible. That makes the moves easier to watch. */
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

/**
 * Chooses the first click. A corner is the likeliest cell to open an area. If an opening is guaranteed anyway, a cell a
 * little further in opens a more useful one.
 */
export function firstCell(field: Minefield, firstClick: FirstClick): number {
  if (firstClick === "safe") return 0;
  const inset = field.width * field.height > 16 * 16 ? 3 : 2;
  return cellAt(field, { x: Math.min(inset, field.width >> 1), y: Math.min(inset, field.height >> 1) });
}
