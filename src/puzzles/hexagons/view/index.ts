// Draws a Hexagons board as a scene: the tray, the empty cells, the tiles, and any marks.

import { classicStatus } from "../../../core/contract/status-line.ts";
import type { View } from "../../../core/contract/view.ts";
import { darker } from "../../../core/scene/colour.ts";
import { circle, group, path, polygon, type Shape, type ShapeStyle } from "../../../core/scene/shapes.ts";
import { isInBox } from "../../../core/util/geometry.ts";
import { hexCentreOf, sceneSizeOf } from "../geometry.ts";
import type { HexagonsUiState } from "../input.ts";
import { tileCount } from "../level.ts";
import type { HexagonsState } from "../moves.ts";
import { cellsAtHome } from "../quick-analysis.ts";
import { delay, speed } from "../settings.ts";
import { drawMarks, fixedMarks } from "./overlay.ts";
import { text } from "./text.ts";
import { drawTiles, type HexagonsFrame, tileShape } from "./tiles.ts";

function drawTray({ layout }: HexagonsState, { theme }: HexagonsFrame): Shape[] {
  const { rows } = layout;
  const [top, middle, bottom] = [rows[0], rows[rows.length >> 1], rows[rows.length - 1]].map(({ cells }) => cells);
  const corners = [...[top, middle, bottom].map((row) => row[row.length - 1]), bottom[0], middle[0], top[0]];
  const outline = polygon(corners.map((cell) => hexCentreOf(layout, cell)));
  const filledStyle = (colour: string, lineWidth: number): ShapeStyle => ({ fill: colour, stroke: colour, lineWidth });
  const tray = path(outline, filledStyle(theme.tray, 1.6));
  return theme.name === "mono" ? [tray, path(outline, filledStyle(theme.page, 1.52))] : [tray];
}

/** Highlights a clicked tile and the two spaces that it could slide into. */
function drawChoice(state: HexagonsState, { ui, theme }: HexagonsFrame): Shape[] {
  if (ui?.chosen === undefined) return [];
  const style = { stroke: theme.cursor, lineWidth: 0.06 };
  return [
    circle(hexCentreOf(state.layout, ui.chosen), 0.42, style),
    ...state.spaces.map((cell) => circle(hexCentreOf(state.layout, cell), 0.3, { ...style, dash: [0.12, 0.115] })),
  ];
}

function draw(state: HexagonsState, frame: HexagonsFrame): Shape[] {
  const { layout, tiles, corners } = state;
  const { theme, overlay = [] } = frame;
  const isMoving = (cell: number) =>
    frame.ui?.drag?.cells.includes(cell) || (frame.motion?.from ?? state).tiles[cell] !== tiles[cell];
  // A tile that is moving may be drawn far from its cell.
  const cells = [...tiles.keys()].filter(
    (cell) => isInBox(frame.visible, hexCentreOf(layout, cell), 0.6) || isMoving(cell),
  );
  const socket = [tileShape(corners, darker(theme.tray, theme.name === "dark" ? 0.4 : 0.12), 0.02)];
  // A cell's socket is visible only if the cell is empty or its tile is moving, so the others are not drawn.
  const bare = (cell: number) => tiles[cell] <= 0 || isMoving(cell);
  return [
    ...drawTray(state, frame),
    ...(theme.name === "mono" ? [] : cells.filter(bare).map((cell) => group(hexCentreOf(layout, cell), socket))),
    ...drawTiles(
      state,
      cells.filter((cell) => tiles[cell] > 0),
      frame,
    ),
    ...drawMarks(layout, frame.motion ? fixedMarks(overlay) : overlay, theme),
    ...drawChoice(state, frame),
  ];
}

export const view: View<HexagonsState, HexagonsState, HexagonsUiState> = {
  size: sceneSizeOf,
  scales: { mouse: 22, touch: 30, most: 150 },
  draw,
  text,
  loadTextView: async () => (await import("./characters.ts")).characters,
  statusLine: ({ sizeX, sizeY }, standing) => classicStatus(`${standing.name}: ${sizeX}x${sizeY}`, standing),
  duration: (_, settings) => (delay.of(settings) * speed.of({})) / speed.of(settings),
  figures(state) {
    const home = cellsAtHome(state).length;
    return [{ key: "home", label: "In place", value: `${home}/${tileCount(state)}` }];
  },
  focus: ({ layout, spaces }) => hexCentreOf(layout, spaces[0]),
};
