// Draws a Flow board in coloured characters for the terminal, in up to three sizes. The largest size draws pipes with
// block characters, and the others use box-drawing lines.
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
import { pointOf } from "../../../core/util/grid.ts";
import { type FlowUiState, withStroke } from "../input.ts";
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

/** Draws a cell of 6 by 3 characters, with pipes that are as wide as a row is high. */
function drawThick(pen: TextWriter, _: Size, { exits, pipe, disc, text, isMarked }: Cell): void {
  const [left, up, right, down] = Object.values(EXIT).map((exit) => exits & exit);
  const [top, bottom] = disc
    ? [up ? "▗▟█▙▖" : "▗▄▄▄▖", down ? "▝▜█▛▘" : "▝▀▀▀▘"]
    : [up, down].map((is) => (is ? " ▐█▌" : ""));
  const [west, east] = disc ? ["▐█", "█▌"] : [" ▐", "▌"];
  pen.write(0, 0, top, pipe);
  if (exits || disc) pen.write(0, 1, `${left ? "██" : west}█${right ? "███" : east}`, pipe);
  pen.write(0, 2, bottom, pipe);
  const onPipe = { paper: pipe.ink, ink: textColourOn(pipe.ink ?? ""), bold: true };
  if (disc) pen.write(1, 1, centred(text, 3), disc);
  else if (isMarked || !exits) pen.write(2, 1, text, exits ? onPipe : pipe);
}

function painter(state: FlowState, size: Size, frame: FlowFrame, pen: TextWriter) {
  const { theme, ui, overlay = [], settings } = frame;
  const isMono = theme.name === "mono";
  const [allExits, symbols] = [exitsOf(state), symbolsOf(state, overlay)];
  const head = ui?.stroke?.at(-1) ?? ui?.cursor;
  const draw = size.height === 3 && !isMono ? drawThick : drawThin;
  return (cell: number, corner: Point) => {
    const [pair, exits, symbol] = [state.owners[cell], allExits[cell], symbols.get(cell)];
    const style = styleOf(state.level, Math.max(0, pair));
    const { colour } = appearanceOf(style, frame);
    const lines = LINES[(isMono ? style : Math.floor(style / COLOURS.length)) % LINES.length];
    const { x, y } = pointOf(state, cell);
    const ground = mix(theme.surface, theme.ink, (x + y) % 2 ? 0.035 : 0);
    const tinted = pair !== NO_PAIR && isJoined(state, state.paths[pair]) ? mix(ground, colour, 0.16) : ground;
    const paper = cell === head ? mix(tinted, theme.cursor, 0.4) : tinted;
    const blank = { paper, inverse: isMono && cell === head };
    const ink = pair !== NO_PAIR ? colour : symbol ? theme.ink : (gridColourOf(settings) ?? theme.faintInk);
    const disc = { paper: colour, ink: textColourOn(colour), bold: true, inverse: isMono && cell !== head };
    const own = offsetWriter(pen, corner);
    for (let row = 0; row < size.height; row++) own.write(0, row, " ".repeat(size.width), blank);
    draw(own, size, {
      exits,
      lines,
      pipe: { ...blank, ink, bold: symbol !== undefined },
      disc: state.endpoints[cell] === NO_PAIR ? undefined : disc,
      text: cellText(state, cell, exits, symbol, lines),
      isMarked: symbol !== undefined,
    });
  };
}

/** Returns the border's characters for a width in pixels: four corners, then the horizontal and the vertical edge. */
const borderLines = (pixels: number): string => (pixels > 5 ? "██████" : pixels > 2 ? "┏┓┗┛━┃" : "╭╮╰╯─│");

function bordered(sheet: TextLayout, { theme, settings }: FlowFrame): TextLayout {
  const { pixels = 1, colour } = borderOf(settings);
  if (pixels === 0) return sheet;
  const type = { ink: colour ?? theme.line, hasUserColours: colour !== undefined };
  const [lines, { width, height }] = [borderLines(pixels), sheet];
  return withMargin(sheet, { x: 1, y: 1 }, (pen) => {
    pen.write(0, 0, lines[0] + lines[4].repeat(width) + lines[1], type);
    pen.write(0, height + 1, lines[2] + lines[4].repeat(width) + lines[3], type);
    for (let y = 1; y <= height; y++) for (const x of [0, width + 1]) pen.write(x, y, lines[5], type);
  });
}

export const characters: TextView<FlowState, FlowState, FlowUiState> = {
  legend: [
    ["←↑→↓", "cursor"],
    ["Space", "draw"],
  ],
  layouts(seen, frame) {
    const { stroke, cursor } = frame.ui ?? {};
    const columns = columnsPerCell(seen);
    const larger = [2, 3].map((height) => ({ width: 2 * height, height }));
    return [{ width: columns, height: 1 }, ...(columns <= 3 ? larger : [])].map((size) =>
      bordered(
        gridLayout(seen, size, cursor, (pen) => painter(withStroke(seen, stroke), size, frame, pen)),
        frame,
      ),
    );
  },
};
