// The board of the Hexagons editor. It draws a draft with the game's view, and finds and describes its cells.

import type { DraftBoard, ToolStyle } from "../../../core/editor/contract.ts";
import { drawEditorCursor } from "../../../core/editor/icons.ts";
import { readableOn } from "../../../core/scene/colour.ts";
import { circle, group, label, ORIGIN, type Shape } from "../../../core/scene/shapes.ts";
import { DIRECTIONS, NO_CELL } from "../../../core/util/grid.ts";
import { hexCellAt, hexCentreOf, sceneSizeOf } from "../geometry.ts";
import { layoutOf } from "../layout.ts";
import { startOf } from "../moves.ts";
import { textColour, tileColour } from "../settings.ts";
import { view } from "../view/index.ts";
import type { HexagonsDraft } from "./draft.ts";

/** The kind of mark for a cell that makes the position unsolvable. The mark's x is the cell's number. */
export const FAULT_MARK = "culprit";

/** Draws a numbered tile, as the icon of the Place tool. */
export function tileIcon(text: string, { theme, settings }: ToolStyle): Shape[] {
  const [fill, ink] =
    theme.name === "mono" ? [theme.ink, theme.page] : [tileColour.of(settings), textColour.of(settings)];
  return [circle(ORIGIN, 0.45, { fill }), label(ORIGIN, text, Math.min(0.5, 1.1 / text.length), readableOn(fill, ink))];
}

/**
 * Returns the cell to which an arrow key moves the cursor. Left and right follow reading order. Up and down alternate
 * between the two diagonals, so that the cursor stays in one column.
 */
function adjacentCell(draft: HexagonsDraft, cell: number, direction: number): number {
  const { x, y } = DIRECTIONS[direction];
  const { neighbours, places } = layoutOf(draft);
  if (y === 0) return cell + x < places.length ? cell + x : NO_CELL;
  const ways = y < 0 ? [5, 0] : [3, 2];
  const next = (places[cell].row % 2 === 0 ? ways : ways.toReversed()).map((way) => neighbours[cell][way]);
  return next.find((one) => one !== NO_CELL) ?? NO_CELL;
}

export const board: DraftBoard<HexagonsDraft> = {
  scales: view.scales,
  size: sceneSizeOf,
  draw(draft, frame) {
    const layout = layoutOf(draft);
    const { overlay = [], theme } = frame;
    const ring = [
      circle(ORIGIN, 0.45, { stroke: theme.page, lineWidth: 0.13 }),
      circle(ORIGIN, 0.45, { stroke: theme.danger, lineWidth: 0.08 }),
    ];
    return [
      // The spaces are left out so that the view does not highlight the tiles that can slide.
      ...view.draw({ ...startOf(draft), spaces: [] }, { ...frame, ui: undefined, overlay: [] }),
      ...overlay.map(({ x }) => group(hexCentreOf(layout, x), ring)),
      ...drawEditorCursor(frame, (cell, style) => circle(hexCentreOf(layout, cell), 0.45, style), 0.06),
    ];
  },
  cellCount: ({ tiles }) => tiles.length,
  cellAt: (draft, at) => hexCellAt(layoutOf(draft), at),
  adjacentCell,
  centreOf: (draft, cell) => hexCentreOf(layoutOf(draft), cell),
  describe(draft, cell) {
    const { rows, places } = layoutOf(draft);
    const { row } = places[cell];
    const tile = draft.tiles[cell];
    return `Row ${row + 1}, cell ${cell - rows[row].cells[0] + 1}, ${tile > 0 ? `tile ${tile}` : "empty"}`;
  },
};
