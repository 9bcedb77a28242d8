// What the editors that can select a region share: the Select tool, and the frame around the selection.
// `play/editing/selection.ts` has the edits that the tool makes.
import { translucent } from "../scene/colour.ts";
import { ORIGIN, rect, type Shape, square } from "../scene/shapes.ts";
import type { Box, Point } from "../util/geometry.ts";
import type { DraftFrame, EditorTool } from "./contract.ts";

/** The editor session handles this tool's strokes itself, because they change the selection as well as the draft. */
export const SELECT_TOOL: Omit<EditorTool, "use" | "picksUp"> & { use<Draft>(draft: Draft): Draft } = {
  label: "Select",
  help: "Drag to select a region. Then drag the region to move it.",
  picture: ({ theme }) => [square(ORIGIN, 0.72, 0.04, { stroke: theme.ink, lineWidth: 0.075, dash: [0.16, 0.1] })],
  use: (draft) => draft,
};

/** Returns whether a cell is one of a box's cells. */
export const containsCell = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

export function drawSelection({ ui, theme, scale }: DraftFrame): Shape[] {
  if (!ui?.selection) return [];
  const { x, y, width, height } = ui.selection;
  // The frame is at least two pixels wide, so that it shows on a board that is zoomed far out.
  const lineWidth = Math.max(0.07, 2 / scale);
  const frame = { fill: translucent(theme.cursor, 0.13), stroke: theme.page, lineWidth: 1.8 * lineWidth };
  return [
    rect(x, y, width, height, 0, frame),
    rect(x, y, width, height, 0, { stroke: theme.cursor, lineWidth, dash: [3 * lineWidth, 2 * lineWidth] }),
  ];
}
