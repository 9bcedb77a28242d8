import { cellAt, nameOf } from "../../../core/grid.ts";
import { FLAG } from "../field.ts";
import type { Field, FirstClick } from "../level.ts";
import type { MinesView } from "../rules.ts";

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

/** A corner is likeliest to open an area. If that is promised, a cell a little way in opens a more useful one. */
export function firstCell(field: Field, firstClick: FirstClick): number {
  if (firstClick === "safe") return 0;
  const inset = field.width * field.height > 16 * 16 ? 3 : 2;
  return cellAt(field, { x: Math.min(inset, field.width >> 1), y: Math.min(inset, field.height >> 1) });
}
