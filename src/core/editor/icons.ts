// The drawings that editors share: the cursor, and the icons of common tools. An icon is centred on the origin and is
// one unit wide.
import { translucent } from "../scene/colour.ts";
import { group, ORIGIN, path, rect, type Shape, type ShapeStyle } from "../scene/shapes.ts";
import type { DraftFrame, ToolStyle } from "./contract.ts";

/**
 * Outlines the cell under the mouse, the first cell of the stroke, and the keyboard cursor. `outline` draws the edge of
 * a cell, and `weight` is the width of the lines.
 */
export function drawEditorCursor(
  { ui, theme }: DraftFrame,
  outline: (cell: number, style: ShapeStyle) => Shape,
  weight = 0.07,
): Shape[] {
  if (!ui) return [];
  const { hover, cursor, showsCursor, stroke } = ui;
  const bold = (cell: number, dash?: number[]) => [
    outline(cell, { stroke: theme.page, lineWidth: 1.8 * weight }),
    outline(cell, { stroke: theme.cursor, lineWidth: weight, dash }),
  ];
  return [
    ...(hover === undefined
      ? []
      : [outline(hover, { stroke: translucent(theme.cursor, 0.5), lineWidth: 0.7 * weight })]),
    ...(stroke ? bold(stroke[0], [2.4 * weight, 1.6 * weight]) : []),
    ...(showsCursor ? bold(cursor) : []),
  ];
}

const lineIcon =
  (data: string) =>
  ({ theme }: ToolStyle): Shape[] => [path(data, { stroke: theme.ink, lineWidth: 0.075 })];

export const moveIcon = lineIcon(
  "M0 -.4V.4M-.4 0H.4M-.12 -.28L0 -.4L.12 -.28M-.12 .28L0 .4L.12 .28M-.28 -.12L-.4 0L-.28 .12M.28 -.12L.4 0L.28 .12",
);

export const swapIcon = lineIcon("M-.34 -.17H.34M.18 -.33L.34 -.17L.18 -.01M.34 .17H-.34M-.18 .01L-.34 .17L-.18 .33");

export const turnOverIcon = lineIcon(
  "M-.17 .34V-.34M-.33 -.18L-.17 -.34L-.01 -.18M.17 -.34V.34M.01 .18L.17 .34L.33 .18",
);

export function eraserIcon({ theme }: ToolStyle): Shape[] {
  const line = { stroke: theme.ink, lineWidth: 0.075 };
  return [group(ORIGIN, [rect(-0.37, -0.19, 0.74, 0.38, 0.08, line), path("M-.1 -.19V.19", line)], { turn: -45 })];
}
