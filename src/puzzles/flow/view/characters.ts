// Draws a Flow board in coloured characters for the terminal, in up to three sizes. The largest size draws pipes with
// block characters, and the others use box-drawing lines. Walls take the last column and the last row of a cell, and
// warps are arrows in the border.
import {
  centred,
  gridLayout,
  offsetWriter,
  type TextFrame,
  type TextLayout,
  type TextStyle,
  type TextView,
  type TextWriter,
  withMargin,
} from "../../../core/contract/text-view.ts";
import { mix, textColourOn } from "../../../core/scene/colour.ts";
import type { Point, Size } from "../../../core/util/geometry.ts";
import { adjacentCell, cellsIn, DIRECTIONS, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { WARP_ARROWS } from "../formats/feature-lines.ts";
import { type FlowUiState, headOf, withStroke } from "../input/stroke.ts";
import { type FlowState, isJoined, NO_PAIR } from "../rules.ts";
import { borderOf, gridColourOf } from "../settings.ts";
import { symbolsOf } from "./overlay.ts";
import { appearanceOf, COLOURS, styleOf } from "./styles.ts";
import { cellText, columnsOf, columnsPerCell, EXIT, exitsOf, PIPE_CHARACTERS } from "./text.ts";

type FlowFrame = TextFrame<FlowState, FlowUiState>;

/**
 * Five styles of line, each indexed by a cell's exits. They tell pairs apart where colour cannot, as flowfree's
 * textures do.
 */
const LINES = ["·╸╹┛╺━┗ ╻┓┃ ┏", "·═║╝══╚ ║╗║ ╔", PIPE_CHARACTERS, "·╸╹┛╺┅┗ ╻┓┇ ┏", "·╴╵╯╶┄╰ ╷╮┆ ╭"];

/** One cell, ready to be drawn at any size. */
interface Cell {
  readonly exits: number;
  readonly lines: string;
  readonly pipe: TextStyle;
  /** The style of the dot. Only an endpoint has one. */
  readonly disc?: TextStyle;
  /** The text in the middle of the cell: a label, a mark, or a piece of pipe. */
  readonly text: string;
  /** True if the text includes a mark of the overlay. */
  readonly isMarked: boolean;
}

/** Draws a cell with thin lines. They meet left of the centre, so that a label and a mark fit after that point. */
function drawThin(pen: TextWriter, { width, height }: Size, { exits, lines, pipe, disc, text }: Cell): void {
  const [x, y] = [width > 2 ? Math.min((width - 1) >> 1, width - columnsOf(text)) : 0, (height - 1) >> 1];
  const [horizontal, vertical] = [lines[EXIT.left | EXIT.right], lines[EXIT.up | EXIT.down]];
  if (exits & EXIT.left) pen.write(0, y, horizontal.repeat(x), pipe);
  if (exits & EXIT.right) pen.write(x + 1, y, horizontal.repeat(width - x - 1), pipe);
  for (let row = 0; row < height; row++) {
    if (row !== y && exits & (row < y ? EXIT.up : EXIT.down)) pen.write(x, row, vertical, pipe);
  }
  if (disc && height > 1) pen.write(x - 1, y, ` ${text}`.padEnd(3), disc);
  else pen.write(x, y, text, disc ?? pipe);
}

/** Draws a cell of 6 by 3 characters, with pipes that are as wide as a row is high. A fourth row is room for a wall. */
function drawThick(pen: TextWriter, { height }: Size, { exits, pipe, disc, text, isMarked }: Cell): void {
  const [left, up, right, down] = Object.values(EXIT).map((exit) => exits & exit);
  const [top, bottom] = disc
    ? [up ? "▗▟█▙▖" : "▗▄▄▄▖", down ? "▝▜█▛▘" : "▝▀▀▀▘"]
    : [up, down].map((is) => (is ? " ▐█▌" : ""));
  const [west, east] = disc ? ["▐█", "█▌"] : [" ▐", "▌"];
  pen.write(0, 0, top, pipe);
  if (exits || disc) pen.write(0, 1, `${left ? "██" : west}█${right ? "███" : east}`, pipe);
  pen.write(0, 2, bottom, pipe);
  if (down && height > 3) pen.write(0, 3, " ▐█▌", pipe);
  const onPipe = { paper: pipe.ink, ink: textColourOn(pipe.ink ?? ""), bold: true };
  if (disc) pen.write(1, 1, centred(text, 3), disc);
  else if (isMarked || !exits) pen.write(2, 1, text, exits ? onPipe : pipe);
}

/** Draws a bridge. The lane across is drawn last, so that its path passes over the other one. */
function drawBridge(pen: TextWriter, size: Size, isThick: boolean, [across, down]: readonly Cell[], rail: TextStyle) {
  if (isThick) {
    drawThick(pen, size, { ...down, text: "", isMarked: false });
    for (const y of [0, 2]) pen.write(0, y, y ? "╭───╮" : "╰───╯", rail);
    for (const y of down.exits ? [0, 2] : []) {
      if (down.exits & (y ? EXIT.down : EXIT.up)) pen.write(2, y, "█", down.pipe);
    }
    pen.write(0, 1, "     ", rail);
    drawThick(pen, size, across);
    return;
  }
  drawThin(pen, size, { ...down, text: "" });
  const isCrossing = across.exits && down.exits && !across.isMarked;
  const text = isCrossing ? across.lines[EXIT.left | EXIT.right] : across.text;
  drawThin(pen, size, { ...across, text });
  if (down.exits && !across.exits) drawThin(pen, size, { ...down, text });
}

const [RIGHT, DOWN] = [2, 3];

/** Draws the walls to the right of a cell and below it, and the corner in which they meet the walls of other cells. */
function drawWalls(pen: TextWriter, { width, height }: Size, { graph }: FlowState, cell: number, style: TextStyle) {
  const hasWall = (one: number, direction: number) => one !== NO_CELL && graph.sideOf(one, direction) === "wall";
  if (height > 1) {
    if (hasWall(cell, DOWN)) pen.write(0, height - 1, "▄".repeat(width), style);
    if (hasWall(adjacentCell(graph, cell, RIGHT), DOWN) || hasWall(adjacentCell(graph, cell, DOWN), RIGHT))
      pen.write(width - 1, height - 1, "▄", style);
  }
  if (hasWall(cell, RIGHT)) for (let y = 0; y < height; y++) pen.write(width - 1, y, "█", style);
}

function painter(state: FlowState, size: Size, frame: FlowFrame, pen: TextWriter) {
  const { graph } = state;
  const { theme, ui, overlay = [], settings } = frame;
  const isMono = theme.name === "mono";
  const [allExits, symbols] = [exitsOf(state), symbolsOf(state, overlay)];
  const head = ui?.stroke ? graph.cellOf(headOf(ui.stroke)) : ui?.cursor;
  const warpEnds = ui?.stroke && head !== undefined ? graph.warpsFrom(head) : [];
  const isThick = size.height >= 3 && !isMono;
  const lookOf = (place: number) => {
    const style = styleOf(state.level, Math.max(0, state.owners[place]));
    const lines = LINES[(isMono ? style : Math.floor(style / COLOURS.length)) % LINES.length];
    return { colour: appearanceOf(style, frame).colour, lines };
  };
  const backgroundOf = (cell: number): TextStyle => {
    const { x, y } = pointOf(state, cell);
    const pair = graph.laneOf(cell) ? NO_PAIR : state.owners[cell];
    const ground = mix(theme.surface, theme.ink, graph.laneOf(cell) ? 0.14 : (x + y) % 2 ? 0.035 : 0);
    const isTinted = pair !== NO_PAIR && isJoined(state, state.paths[pair]);
    const tinted = isTinted ? mix(ground, lookOf(cell).colour, 0.16) : ground;
    const paper =
      cell === head || warpEnds.includes(cell) ? mix(tinted, theme.cursor, cell === head ? 0.4 : 0.2) : tinted;
    // A cell of one row has no room for a wall below it, so it is underlined instead.
    const underline = size.height === 1 && graph.sideOf(cell, DOWN) === "wall";
    return { paper, inverse: isMono && cell === head, ...(underline && { underline }) };
  };
  const contentOf = (cell: number, place: number, blank: TextStyle): Cell => {
    const [exits, symbol, { colour, lines }] = [allExits[place], symbols.get(cell), lookOf(place)];
    const emptyInk = symbol || graph.laneOf(cell) ? theme.ink : (gridColourOf(settings) ?? theme.faintInk);
    const disc = { paper: colour, ink: textColourOn(colour), bold: true, inverse: isMono && cell !== head };
    return {
      exits,
      lines,
      pipe: { ...blank, ink: state.owners[place] === NO_PAIR ? emptyInk : colour, bold: symbol !== undefined },
      disc: state.endpoints[cell] === NO_PAIR ? undefined : { ...blank, ...disc },
      text: cellText(state, cell, exits, symbol, lines),
      isMarked: symbol !== undefined,
    };
  };
  return (cell: number, corner: Point) => {
    const [own, blank] = [offsetWriter(pen, corner), backgroundOf(cell)];
    const contents = graph.placesAt(cell).map((place) => contentOf(cell, place, blank));
    const [filler, style] = contents.length > 0 ? [" ", blank] : ["░", { ...blank, ink: theme.faintInk }];
    for (let row = 0; row < size.height; row++) own.write(0, row, filler.repeat(size.width), style);
    if (contents.length === 1) (isThick ? drawThick : drawThin)(own, size, contents[0]);
    if (contents.length === 2) drawBridge(own, size, isThick, contents, { ...blank, ink: theme.ink });
    if (state.level.walls) drawWalls(own, size, state, cell, { paper: blank.paper, ink: theme.ink });
  };
}

/** Draws an arrow in the border at each end of a warp, in line with the pipe that would go through it. */
function drawWarps(pen: TextWriter, { graph, width, height }: FlowState, size: Size, ink: string): void {
  for (const cell of cellsIn(graph, { x: 0, y: 0, width, height })) {
    for (const [direction, step] of DIRECTIONS.entries()) {
      if (graph.sideOf(cell, direction) !== "warp") continue;
      const { x, y } = pointOf(graph, cell);
      const offset = (side: number, along: number) => (along < 0 ? -1 : along > 0 ? side : (side - 1) >> 1);
      const column = x * size.width + (size.height === 1 && !step.x ? 0 : offset(size.width, step.x));
      pen.write(column + 1, y * size.height + offset(size.height, step.y) + 1, WARP_ARROWS[direction], {
        ink,
        bold: true,
      });
    }
  }
}

/** Returns the border's characters for a width in pixels: four corners, then the horizontal and the vertical edge. */
const borderLines = (pixels: number): string => (pixels > 5 ? "██████" : pixels > 2 ? "┏┓┗┛━┃" : "╭╮╰╯─│");

function bordered(sheet: TextLayout, state: FlowState, cellSize: Size, { theme, settings }: FlowFrame): TextLayout {
  const { pixels = 1, colour } = borderOf(settings);
  if (pixels === 0 && !state.graph.hasWarps) return sheet;
  const type = { ink: colour ?? theme.line, hasUserColours: colour !== undefined };
  const [lines, { width, height }] = [borderLines(pixels), sheet];
  return withMargin(sheet, { x: 1, y: 1 }, (pen) => {
    pen.write(0, 0, lines[0] + lines[4].repeat(width) + lines[1], type);
    pen.write(0, height + 1, lines[2] + lines[4].repeat(width) + lines[3], type);
    for (let y = 1; y <= height; y++) for (const x of [0, width + 1]) pen.write(x, y, lines[5], type);
    if (state.graph.hasWarps) drawWarps(pen, state, cellSize, theme.ink);
  });
}

export const characters: TextView<FlowState, FlowState, FlowUiState> = {
  legend: [
    ["←↑→↓", "cursor"],
    ["Space", "draw"],
  ],
  layouts(seen, frame) {
    const columns = columnsPerCell(seen);
    const larger = [
      { width: 4, height: 2 },
      { width: 6, height: seen.level.walls ? 4 : 3 },
    ];
    return [{ width: columns, height: 1 }, ...(columns <= 3 ? larger : [])].map((size) =>
      bordered(
        gridLayout(seen, size, frame.ui?.cursor, (pen) => painter(withStroke(seen, frame.ui), size, frame, pen)),
        seen,
        size,
        frame,
      ),
    );
  },
};
