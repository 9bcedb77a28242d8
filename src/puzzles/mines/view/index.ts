// Draws a Mines position as shapes, and gathers the parts of the view. Only the visible cells are drawn. When the board
// is zoomed far out, plain colours replace the tiles.

import { plainStatus } from "../../../core/contract/status-line.ts";
import type { Frame, View } from "../../../core/contract/view.ts";
import {
  cellArea,
  circle,
  gridLines,
  group,
  label,
  ORIGIN,
  path,
  rect,
  type Shape,
  square,
} from "../../../core/scene/shapes.ts";
import { clamp, distance, type Point } from "../../../core/util/geometry.ts";
import { cellsIn, centreOf, parseCellName } from "../../../core/util/grid.ts";
import { count, maxBy, range } from "../../../core/util/lists.ts";
import { EXPLODED, FLAG, HIDDEN, isOpen, MINE, minesAround } from "../cells.ts";
import { type MinesUiState, pressedCells } from "../input/pointer.ts";
import { fieldOf } from "../level.ts";
import type { MinesState, MinesView } from "../rules.ts";
import { showMines, turnsToFit } from "../settings.ts";
import { gauges } from "./gauges.ts";
import { drawMarks, drawMarksZoomedOut } from "./overlay.ts";
import { text } from "./text.ts";
import { type TileSet, tilesFor } from "./tiles.ts";

type MinesFrame = Frame<MinesView, MinesUiState>;

/** Below this many pixels per cell, tiles and digits are too small to read, and plain colours draw much faster. */
const PICTURE_SCALE = 7;

function drawZoomedOut(view: MinesView, cells: number[], tiles: TileSet): Shape[] {
  const area = (fill: string, test: (shown: number) => boolean) =>
    path(
      cellArea(
        view,
        cells.filter((cell) => test(view.cells[cell])),
      ),
      { fill },
    );
  return [
    area(tiles.grid, (shown) => shown > 0),
    area(tiles.cover, (shown) => shown === HIDDEN),
    area(tiles.alarm, (shown) => shown > HIDDEN),
  ];
}

/** The size, from 1 to 0, of the tile on a cell that is being opened. Tiles shrink in a ripple from the click. */
function coverLeft(view: MinesView, cell: number, { motion }: MinesFrame): number {
  if (!motion || isOpen(motion.from.cells[cell])) return 0;
  const clicked = parseCellName(view, motion.moves[0].split(" ")[1]);
  const delay = Math.min(0.6, distance(centreOf(view, cell), centreOf(view, clicked)) / 20);
  return 1 - clamp((motion.progress - delay) / 0.4, 0, 1);
}

/** The shapes of a hidden cell, with its question mark if it has one. */
const hiddenTile = (view: MinesView, cell: number, tiles: TileSet): readonly Shape[] =>
  view.questioned?.[cell] ? [...tiles.hidden, label(ORIGIN, "?", 0.64, tiles.digits[6])] : tiles.hidden;

function drawCell(view: MinesView, cell: number, tiles: TileSet, frame: MinesFrame): Shape[] {
  const shown = view.cells[cell];
  const centre = centreOf(view, cell);
  if (isOpen(shown)) {
    const scale = coverLeft(view, cell, frame);
    const digit = shown > 0 ? [label(centre, String(shown), 0.64, tiles.digits[shown - 1])] : [];
    return scale > 0 ? [...digit, group(centre, tiles.hidden, { scale })] : digit;
  }
  if (shown === MINE) return [group(centre, tiles.mine)];
  if (shown === EXPLODED) return [square(centre, 0.94, 0.14, { fill: tiles.alarm }), group(centre, tiles.mine)];
  if (view.wrongFlags?.has(cell)) {
    const cross = path("M-.36 -.36L.36 .36M.36 -.36L-.36 .36", { stroke: tiles.alarm, lineWidth: 0.09 });
    return [group(centre, [...tiles.flag, cross])];
  }
  const flagged = shown === FLAG || view.status === "won";
  return flagged
    ? [group(centre, tiles.hidden), group(centre, tiles.flag)]
    : [group(centre, hiddenTile(view, cell, tiles))];
}

/** A fingertip hides its cell, and not every phone can vibrate. A ring of this radius in pixels shows around it. */
const RING_PIXELS = 44;

/** Draws the ring that tells the player that a long press has registered, and that the finger can lift. */
function drawLongPress(view: MinesView, { ui, scale, theme }: MinesFrame): Shape[] {
  if (ui?.longPressed === undefined) return [];
  const radius = Math.max(0.8, RING_PIXELS / scale);
  return [circle(centreOf(view, ui.longPressed), radius, { stroke: theme.cursor, lineWidth: 5 / scale })];
}

function draw(view: MinesView, frame: MinesFrame): Shape[] {
  const { width, height } = view;
  const { theme, ui, scale } = frame;
  const tiles = tilesFor(theme, frame.settings);
  const cells = cellsIn(view, frame.visible);
  const ground = rect(-0.1, -0.1, width + 0.2, height + 0.2, 0.24, {
    fill: tiles.ground,
    stroke: theme.line,
    lineWidth: 0.04,
  });
  if (scale < PICTURE_SCALE) return [ground, ...drawZoomedOut(view, cells, tiles), ...drawMarksZoomedOut(view, frame)];

  const pressed = ui ? pressedCells(view, ui) : [];
  const cursor = ui?.cursor === undefined ? [] : [centreOf(view, ui.cursor)];
  return [
    ground,
    path(gridLines(view, frame.visible), { stroke: tiles.grid, lineWidth: 1 / scale }),
    ...cells.flatMap((cell) =>
      pressed.includes(cell)
        ? group(centreOf(view, cell), hiddenTile(view, cell, tiles), { scale: 0.8 })
        : drawCell(view, cell, tiles, frame),
    ),
    ...drawMarks(view, frame, tiles),
    ...cursor.map((centre) => square(centre, 0.98, 0.16, { stroke: theme.cursor, lineWidth: 0.12 })),
    ...drawLongPress(view, frame),
  ];
}

/** Draws the second board, with all mines and numbers showing. Until there is a layout, all its cells are hidden. */
function drawLayout(state: MinesState, frame: MinesFrame): Shape[] {
  const { mined } = state;
  const cells = new Uint8Array(state.cells.length).fill(HIDDEN);
  if (mined)
    for (const cell of cellsIn(state, frame.visible))
      cells[cell] = mined[cell] ? MINE : minesAround(state, mined, cell);
  return draw({ ...fieldOf(state), cells, status: "playing" }, { ...frame, motion: undefined, overlay: undefined });
}

/** Where to scroll to: the last move, or if there is none, the clue that is nearest to the middle. */
function locateMoves(view: MinesView, moves: readonly string[]): Point | undefined {
  const last = moves.at(-1);
  if (last) return centreOf(view, parseCellName(view, last.split(" ")[1]));
  const middle = { x: view.width / 2, y: view.height / 2 };
  const clues = range(view.cells.length).filter((cell) => isOpen(view.cells[cell]) && view.cells[cell] > 0);
  const centres = clues.map((clue) => centreOf(view, clue));
  return clues.length > 0 ? maxBy(centres, (centre) => -distance(centre, middle)) : undefined;
}

export const view: View<MinesState, MinesView, MinesUiState> = {
  size: ({ width, height }) => ({ width, height }),
  // At 18 pixels a cell, Intermediate fits a phone that is 320 pixels wide.
  scales: { mouse: 16, touch: 32, leastTappable: 18, most: 64 },
  turnsToFit,
  remembersZoom: true,
  namesCells: true,
  draw,
  text,
  loadTextView: async () => (await import("./characters.ts")).characters,
  statusLine: plainStatus,
  duration: ([move]) => (/^(flag|question)/.test(move) ? 0 : 300),
  figures: ({ cells, mines }) => [
    { key: "open", label: "Open", value: `${count(cells, isOpen)}/${cells.length - mines}` },
  ],
  focus: (view, { cursor }) => (cursor === undefined ? undefined : centreOf(view, cursor)),
  locateMoves,
  gauges,
  secondBoard: {
    shown: showMines,
    caption: ({ mined, level }) =>
      mined ? "The mines" : level.pending ? "The mines are laid at the first click" : "This view has no layout",
    draw: drawLayout,
  },
};
