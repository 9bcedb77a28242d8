// Boards as coloured characters, for a terminal. A point is a column and a row.

import type { Theme } from "../scene/theme.ts";
import { type Box, minus, type Point, type Size } from "../util/geometry.ts";
import { cellsIn, pointOf } from "../util/grid.ts";
import type { Motion } from "./motion.ts";
import type { Overlay } from "./report.ts";
import type { Values } from "./settings.ts";

/** Colours are `#rrggbb`; without one, the terminal's own shows. Under the mono theme they are dropped. */
export interface TextStyle {
  /** The player has named its colours, which then stay under the mono theme too. */
  readonly isChosen?: boolean;
  readonly ink?: string;
  readonly paper?: string;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export interface Span extends TextStyle {
  readonly text: string;
}

export interface Pen {
  /** The part that shows. What is written outside it is cut off. */
  readonly window: Box;
  write(x: number, y: number, text: string, style?: TextStyle): void;
}

/** One way of laying a board out. */
export interface Sheet extends Size {
  /** Columns to a board unit. */
  readonly scale: number;
  /** Where the action is, for a scrolling board to follow. */
  readonly focus?: Point;
  paint(writer: Pen): void;
  /** The point of the board that `Input` should be told of. In a drag, `from` is where the drag began. */
  toBoard(at: Point, from?: Point): Point;
}

export interface TextFrame<Seen = unknown, UiState = unknown> {
  readonly theme: Theme;
  readonly settings: Values;
  readonly ui?: UiState;
  readonly motion?: Motion<Seen>;
  readonly overlay?: Overlay;
  /** The columns and rows that the board may take. */
  readonly room: Size;
}

export interface TextView<State = unknown, Seen = unknown, UiState = unknown> {
  /** The keys that play, in a few words each, for the help line. */
  readonly legend: readonly (readonly [keys: string, does: string])[];
  /** From the plainest to the richest. The richest that fits is shown, or else the first, which scrolls. */
  sheets(seen: Seen, frame: TextFrame<Seen, UiState>): Sheet[];
  /** As `View.gauges`. */
  gauges?(seen: Seen, frame: TextFrame<Seen, UiState>, elapsedMs: number): (Span & { readonly restarts?: boolean })[];
  /** What the second board shows. */
  reveal?(state: State): Seen;
}

/** A character's usual size in pixels. A step of one column must count as a drag. */
export const CHARACTER: Size = { width: 9, height: 18 };

/** What `Input` is told of the viewport. */
export const viewportOf = ({ width, height }: Size): Size => ({
  width: width * CHARACTER.width,
  height: height * CHARACTER.height,
});

export const centred = (text: string, width: number, fill = " "): string =>
  text.padStart(Math.floor((width + text.length) / 2), fill).padEnd(width, fill);

/** A board of square cells, each of the same size in characters. `painter` is asked once for each painting. */
export function gridSheet(
  board: Size,
  { width, height }: Size,
  focus: number | undefined,
  painter: (writer: Pen) => (cell: number, corner: Point) => void,
): Sheet {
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

/** A writer for a part of the layout that begins at `corner`. */
export const penAt = (writer: Pen, corner: Point): Pen => ({
  window: { ...writer.window, x: writer.window.x - corner.x, y: writer.window.y - corner.y },
  write: (x, y, text, style) => writer.write(x + corner.x, y + corner.y, text, style),
});

/** A layout with a margin on every side, which `decorate` paints. */
export function withMargin(layout: Sheet, margin: Point, decorate: (writer: Pen) => void): Sheet {
  const { width, height, focus } = layout;
  return {
    ...layout,
    width: width + 2 * margin.x,
    height: height + 2 * margin.y,
    focus: focus && { x: focus.x + margin.x, y: focus.y + margin.y },
    toBoard: (at, from = at) => layout.toBoard(minus(at, margin), minus(from, margin)),
    paint(writer) {
      decorate(writer);
      layout.paint(penAt(writer, margin));
    },
  };
}

/** Paints square pixels, two to a character. Where a pixel has no colour, the terminal's own shows. */
export function paintPixels(writer: Pen, box: Box, colourAt: (x: number, y: number) => string | undefined): void {
  for (let row = box.y; row < box.y + box.height; row++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * row), colourAt(x, 2 * row + 1)];
      // A full block keeps its shape without colour, and its paper hides the gaps that some fonts leave.
      if (upper) writer.write(x, row, upper === lower ? "█" : "▀", { ink: upper, paper: lower });
      else if (lower) writer.write(x, row, "▄", { ink: lower });
    }
  }
}
