import type { Overlay } from "../../core/report.ts";
import { tileCount } from "./level.ts";
import { signsOf } from "./marks.ts";
import type { HexagonsState } from "./moves.ts";

export function text(state: HexagonsState, overlay: Overlay = []): string[] {
  const half = Math.ceil((String(tileCount(state)).length + 1) / 2);
  const signed = signsOf(state.layout, overlay);
  const mark = (cell: number) => signed(cell, state.tiles[cell]).padStart(2 * half);
  return state.layout.rows.map(({ indent, cells }) =>
    (" ".repeat(indent * half) + cells.map(mark).join("")).slice(overlay.length > 0 ? 0 : 1),
  );
}
