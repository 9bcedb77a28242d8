// Draws a Hexagons board in the terminal, in several sizes. The smallest gives each row of tiles one line of text. The
// larger ones draw each tile's shape in pixels that are half a character high.
import type { TextStyle } from "../../../core/contract/text-view.ts";
import {
  centred,
  paintPixels,
  type TextFrame,
  type TextLayout,
  type TextView,
  type TextWriter,
} from "../../../core/contract/text-view.ts";
import { darker, mix, readableOn, textColourOn } from "../../../core/scene/colour.ts";
import { isInBox, type Point } from "../../../core/util/geometry.ts";
import { hexCentreOf, stepOf } from "../geometry.ts";
import { type HexagonsUiState, movableRuns } from "../input.ts";
import { DOWN_RIGHT } from "../layout.ts";
import type { HexagonsState } from "../moves.ts";
import { base, textColour } from "../settings.ts";
import { drawnPositionOf, faceColourOf } from "./appearance.ts";
import { cellTexts, halfCellWidth } from "./text.ts";

type HexagonsFrame = TextFrame<HexagonsState, HexagonsUiState>;

/**
 * One size of tile. `hexagon` and `disc` are its outlines with and without corners. An outline lists the half-width of
 * each row of pixels, from the top to the middle.
 */
interface TileSize {
  readonly columns: number;
  readonly rows: number;
  readonly hexagon: readonly number[];
  readonly disc: readonly number[];
}

const TILE_SIZES: readonly TileSize[] = [
  { columns: 6, rows: 2, hexagon: [1, 2], disc: [1, 2] },
  { columns: 8, rows: 3, hexagon: [1, 3, 3], disc: [1, 2, 3] },
  { columns: 10, rows: 4, hexagon: [0, 2, 4, 4], disc: [1, 3, 4, 4] },
  { columns: 12, rows: 5, hexagon: [1, 3, 5, 5, 5], disc: [1, 3, 4, 5, 5] },
  { columns: 16, rows: 7, hexagon: [1, 3, 5, 7, 7, 7, 7], disc: [2, 4, 5, 6, 7, 7, 7] },
];

/** Returns the size of a tile that is a single row of characters. */
const oneRowTileSize = (columns: number): TileSize => ({ columns, rows: 1, hexagon: [], disc: [] });

/** Converts between points of the scene and of a sheet, on which each cell's centre is on a whole character. */
function coordinatesOf({ layout }: HexagonsState, { columns, rows }: TileSize) {
  const origin = { x: hexCentreOf(layout, 0).x - layout.places[0].column / 2, y: hexCentreOf(layout, 0).y };
  const rowsPerUnit = rows / stepOf(DOWN_RIGHT).y;
  const margin = rows === 1 ? { x: (columns >> 1) - 1, y: 0 } : { x: columns / 2 + 1, y: (rows >> 1) + 1 };
  return {
    margin,
    toSheet: ({ x, y }: Point): Point => ({
      x: Math.round((x - origin.x) * columns) + margin.x,
      y: Math.round((y - origin.y) * rowsPerUnit) + margin.y,
    }),
    toBoard: ({ x, y }: Point): Point => ({
      x: origin.x + (x - margin.x) / columns,
      y: origin.y + (y - margin.y) / rowsPerUnit,
    }),
  };
}

function paint(state: HexagonsState, tileSize: TileSize, frame: HexagonsFrame, pen: TextWriter): void {
  const { theme, settings, ui, overlay = [] } = frame;
  const { toSheet } = coordinatesOf(state, tileSize);
  const isMono = theme.name === "mono";
  const centreAt = (cell: number) => toSheet(hexCentreOf(state.layout, cell));
  const cells = [...state.tiles.keys()].filter((cell) => isInBox(pen.window, centreAt(cell), 2 * tileSize.columns));
  const outline = state.corners ? tileSize.hexagon : tileSize.disc;
  const pixels = new Map<string, string>();
  const stamp = ({ x, y }: Point, halves: readonly number[], colourAt: (row: number) => string) => {
    for (const [row, half] of [...halves, ...halves.toReversed()].entries())
      for (let across = -half; across <= half; across++)
        pixels.set(`${x + across},${2 * y + 1 - halves.length + row}`, colourAt(row));
  };
  const socket = darker(theme.tray, theme.name === "dark" ? 0.4 : 0.12);
  if (!isMono && outline.length > 0) {
    const tray = [tileSize.hexagon[0], ...tileSize.hexagon.map((half) => half + 2)];
    for (const cell of cells) stamp(centreAt(cell), tray, () => theme.tray);
    for (const cell of cells) stamp(centreAt(cell), outline, () => socket);
  }
  const tiles = cells.filter((cell) => state.tiles[cell] > 0);
  const faceAt = (cell: number) =>
    mix(faceColourOf(state, cell, settings), theme.cursor, cell === ui?.chosen ? 0.6 : 0);
  // Without colour, touching tiles would merge, so their top and bottom rows of pixels are left out.
  const shape = isMono ? outline.slice(1) : outline;
  for (const cell of tiles) {
    const face = isMono ? theme.ink : faceAt(cell);
    const shade = (row: number) => (row === 2 * shape.length - 1 && !isMono ? darker(face, 0.3) : face);
    stamp(toSheet(drawnPositionOf(state, cell, frame)), shape, shade);
  }
  paintPixels(pen, pen.window, (x, y) => pixels.get(`${x},${y}`));

  const textOf = cellTexts(state, frame.motion ? [] : overlay, base.of(settings));
  const label = ({ x, y }: Point, text: string, type: TextStyle) => {
    const width = outline.length > 0 ? text.length : Math.max(text.length, tileSize.columns - 1);
    pen.write(x - (width >> 1), y, centred(text, width), type);
  };
  for (const cell of cells.filter((one) => state.tiles[one] <= 0 && !frame.motion && !ui?.drag))
    label(centreAt(cell), ui?.chosen === undefined ? textOf(cell) : "?", {
      ink: theme.ink,
      paper: socket,
      bold: true,
    });
  for (const cell of tiles) {
    const isChosen = cell === ui?.chosen;
    const isFree = state.corners && movableRuns(state, cell).length > 0;
    const hasRoom = textOf(cell).length + 2 < tileSize.columns;
    label(toSheet(drawnPositionOf(state, cell, frame)), isFree && hasRoom ? `‹${textOf(cell)}›` : textOf(cell), {
      paper: faceAt(cell),
      ink: isChosen ? textColourOn(faceAt(cell)) : readableOn(faceAt(cell), textColour.of(settings)),
      bold: true,
      underline: isFree && !hasRoom,
      inverse: isMono && outline.length > 0 !== isChosen,
    });
  }
}

function sheetOf(state: HexagonsState, tileSize: TileSize, frame: HexagonsFrame): TextLayout {
  const { margin, toSheet, toBoard } = coordinatesOf(state, tileSize);
  return {
    width: (state.sizeX + state.sizeY - 2) * tileSize.columns + 2 * margin.x + 1,
    height: (2 * state.sizeY - 2) * tileSize.rows + 2 * margin.y + 1,
    scale: tileSize.columns,
    focus: toSheet(hexCentreOf(state.layout, state.spaces[0])),
    toBoard,
    paint: (pen) => paint(state, tileSize, frame, pen),
  };
}

export const characters: TextView<HexagonsState, HexagonsState, HexagonsUiState> = {
  legend: [["7 9 4 6 1 3", "slide"]],
  layouts(state, frame) {
    const least = 2 * halfCellWidth(state, base.of(frame.settings));
    const tileSizes = [oneRowTileSize(Math.max(4, least)), ...TILE_SIZES.filter(({ columns }) => columns > least)];
    return tileSizes.map((tileSize) => sheetOf(state, tileSize, frame));
  },
};
