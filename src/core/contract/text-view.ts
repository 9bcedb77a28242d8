// How a puzzle draws its board in a terminal, as coloured characters. A puzzle offers several layouts of different
// sizes, and the terminal picks one that fits. In this file, a point is a column and a row.

import type { Theme } from "../scene/theme.ts";
import { type Box, minus, type Point, type Size } from "../util/geometry.ts";
import { cellsIn, pointOf } from "../util/grid.ts";
import type { Motion } from "./motion.ts";
import type { Overlay } from "./report.ts";
import type { Values } from "./settings.ts";

/**
 * The style of some characters. Colours are `#rrggbb`. Where a colour is missing, the terminal's own is used. The mono
 * theme drops colours.
 */
export interface TextStyle {
  /** Set if the player chose these colours. They are then kept in the mono theme too. */
  readonly hasUserColours?: boolean;
  /** The foreground colour. */
  readonly ink?: string;
  /** The background colour. */
  readonly paper?: string;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export interface TextSpan extends TextStyle {
  readonly text: string;
}

/** The surface that a layout paints on. */
export interface TextWriter {
  /** The visible part. Text outside it is clipped. */
  readonly window: Box;
  write(x: number, y: number, text: string, style?: TextStyle): void;
}

/** One way of laying out a board in characters. Its size is in columns and rows. */
export interface TextLayout extends Size {
  /** The number of columns in one board unit. */
  readonly scale: number;
  /** The point that a scrolling board should keep in view. */
  readonly focus?: Point;
  paint(writer: TextWriter): void;
  /** Converts a column and a row to board units, for the puzzle's input. In a drag, `from` is where the drag began. */
  toBoard(at: Point, from?: Point): Point;
}

/** Everything besides the position that affects the characters. It is the terminal's counterpart of `Frame`. */
export interface TextFrame<Seen = unknown, UiState = unknown> {
  readonly theme: Theme;
  readonly settings: Values;
  readonly ui?: UiState;
  readonly motion?: Motion<Seen>;
  readonly overlay?: Overlay;
  /** The number of columns and rows that the board may use. */
  readonly room: Size;
}

export interface TextView<State = unknown, Seen = unknown, UiState = unknown> {
  /** The keys for playing and what each does, in a few words, for the help line. */
  readonly legend: readonly (readonly [keys: string, does: string])[];
  /**
   * Returns the layouts, from the plainest to the most detailed. The terminal shows the most detailed one that fits. If
   * none fits, it shows the first, and scrolls.
   */
  layouts(seen: Seen, frame: TextFrame<Seen, UiState>): TextLayout[];
  /** The terminal's counterpart of `View.gauges`. */
  gauges?(
    seen: Seen,
    frame: TextFrame<Seen, UiState>,
    elapsedMs: number,
  ): (TextSpan & { readonly restarts?: boolean })[];
  /** Returns the position that the second board shows. */
  reveal?(state: State): Seen;
}

/** The usual size of a character, in pixels. It must be wide enough that moving by one column counts as a drag. */
export const CHARACTER_PIXELS: Size = { width: 9, height: 18 };

/** Converts a size in characters to the viewport in pixels that a puzzle's input expects. */
export const viewportOf = ({ width, height }: Size): Size => ({
  width: width * CHARACTER_PIXELS.width,
  height: height * CHARACTER_PIXELS.height,
});

export const centred = (text: string, width: number, fill = " "): string =>
  text.padStart(Math.floor((width + text.length) / 2), fill).padEnd(width, fill);

/**
 * Makes a layout for a grid whose cells all have the same size in characters. `painter` is called once for each
 * repaint, and returns the function that paints one cell.
 */
export function gridLayout(
  board: Size,
  { width, height }: Size,
  focus: number | undefined,
  painter: (writer: TextWriter) => (cell: number, corner: Point) => void,
): TextLayout {
  const cornerOf = (cell: number) => {
    const { x, y } = pointOf(board, cell);
    return { x: x * width, y: y * height };
  };
  const corner = focus === undefined ? undefined : cornerOf(focus);
  return {
    width: board.width * width,
    height: board.height * height,
    scale: width,
    focus: corner && { x: corner.x + (width >> 1), y: corner.y + (height >> 1) },
    paint(writer) {
      const { x, y, ...size } = writer.window;
      const shown = { x: x / width, y: y / height, width: size.width / width, height: size.height / height };
      const paintCell = painter(writer);
      for (const cell of cellsIn(board, shown)) paintCell(cell, cornerOf(cell));
    },
    toBoard: ({ x, y }) => ({ x: (x + 0.5) / width, y: (y + 0.5) / height }),
  };
}

/** Returns a writer whose origin is at `corner`. */
export const offsetWriter = (writer: TextWriter, corner: Point): TextWriter => ({
  window: { ...writer.window, x: writer.window.x - corner.x, y: writer.window.y - corner.y },
  write: (x, y, text, style) => writer.write(x + corner.x, y + corner.y, text, style),
});

/** Adds a margin on every side of a layout. `decorate` paints the margin. */
export function withMargin(layout: TextLayout, margin: Point, decorate: (writer: TextWriter) => void): TextLayout {
  const { width, height, focus } = layout;
  return {
    ...layout,
    width: width + 2 * margin.x,
    height: height + 2 * margin.y,
    focus: focus && { x: focus.x + margin.x, y: focus.y + margin.y },
    toBoard: (at, from = at) => layout.toBoard(minus(at, margin), minus(from, margin)),
    paint(writer) {
      decorate(writer);
      layout.paint(offsetWriter(writer, margin));
    },
  };
}

/** Paints square pixels, two in each character. A pixel without a colour shows the terminal's background. */
export function paintPixels(
  writer: TextWriter,
  box: Box,
  colourAt: (x: number, y: number) => string | undefined,
): void {
  for (let row = box.y; row < box.y + box.height; row++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * row), colourAt(x, 2 * row + 1)];
      // A full block keeps its shape without colour. Its background hides the gaps that some fonts leave.
      if (upper) writer.write(x, row, upper === lower ? "█" : "▀", { ink: upper, paper: lower });
      else if (lower) writer.write(x, row, "▄", { ink: lower });
    }
  }
}
