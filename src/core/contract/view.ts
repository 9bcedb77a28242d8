// How a puzzle is drawn. A view is a set of pure functions from what the player sees to plain shapes and text. The
// browser's canvas, SVG files and previews all draw the same shapes.
import type { Scene, Shape } from "../scene/shapes.ts";
import type { Theme } from "../scene/theme.ts";
import type { Box, Point, Size } from "../util/geometry.ts";
import type { Motion } from "./motion.ts";
import type { Figure, Overlay } from "./report.ts";
import type { ToggleSetting, Values } from "./settings.ts";
import type { StatusInfo } from "./status-line.ts";
import type { TextView } from "./text-view.ts";

/** Everything besides the position that affects a picture. */
export interface Frame<Seen = unknown, UiState = unknown> {
  readonly theme: Theme;
  readonly settings: Values;
  /** The size of the drawing area, in pixels. */
  readonly viewport: Size;
  /** The visible part of the board, in board units. Shapes outside it may be left out. */
  readonly visible: Box;
  /** The number of pixels in one board unit. */
  readonly scale: number;
  readonly ui?: UiState;
  readonly motion?: Motion<Seen>;
  readonly overlay?: Overlay;
}

/** A small picture above the board, such as a counter. */
export interface Gauge {
  readonly label: string;
  readonly scene: Scene;
  /** Set if pressing the gauge restarts the game. */
  readonly restarts?: boolean;
}

/** Explains one kind of mark to the player. */
export interface LegendEntry {
  /** The `kind` of the marks that it explains. */
  readonly kind: string;
  /** What the mark means, in a few words. */
  readonly meaning: string;
  /** How the mark looks in the text view. */
  readonly characters: string;
  /** Returns a cell with the mark on it, in the square from 0,0 to 1,1. */
  picture(theme: Theme): Shape[];
}

/** Pure functions that turn what a player sees into pictures and text. */
export interface View<State = unknown, Seen = unknown, UiState = unknown> {
  /** Returns the board's size in board units. A board may arrange itself to suit the viewport. */
  size(seen: Seen, viewport: Size): Size;
  /**
   * Limits on the number of pixels in a board unit. A board is never fitted larger than `most`. If it would be smaller
   * than `mouse` or `touch`, depending on the pointer, it scrolls instead. A board that nearly fits is still shown whole:
   * on a touch screen down to `leastTappable`, and by default down to three quarters of the limit.
   */
  readonly scales: {
    readonly mouse: number;
    readonly touch: number;
    readonly leastTappable?: number;
    readonly most: number;
  };
  /**
   * While this setting is on, a touch screen shows the board turned by a quarter if that makes its cells larger. Each text
   * and group that `draw` returns then stays upright, so a group must be the picture of a single cell.
   */
  readonly turnsToFit?: ToggleSetting;
  /** Set if many games have the same size. The app then remembers the player's zoom for each size. */
  readonly remembersZoom?: boolean;
  /** Set if the board's units are square cells, which hints and reviews name as `x,y`. */
  readonly namesCells?: boolean;
  /** Returns the shapes of the board, in board units. */
  draw(seen: Seen, frame: Frame<Seen, UiState>): Shape[];
  /** Explains the marks that reports put on the board. A front end shows the entries of the marks that are there. */
  readonly legend?: readonly LegendEntry[];
  /** Returns the position as plain text, with one string for each row. */
  text(seen: Seen, overlay?: Overlay): string[];
  /** Loads the coloured view for the terminal. */
  loadTextView(): Promise<TextView<State, Seen, UiState>>;
  statusLine(seen: Seen, info: StatusInfo): string;
  /** Returns how long the animation of these moves takes, in milliseconds. */
  duration(moves: readonly string[], settings: Values): number;
  /**
   * Returns the move that a drag is showing, and the share of it that shows. If the drag ends without a move, the board
   * animates that move back to its start.
   */
  draggedMove?(ui: UiState): { readonly move: string; readonly share: number } | undefined;
  /** Returns the figures that the status line shows after the move count. */
  figures(seen: Seen): Figure[];
  /** Returns the point that a scrolling board should keep in view. */
  focus?(seen: Seen, ui: UiState): Point | undefined;
  /**
   * Returns where the last of the moves is made, in a puzzle whose moves can be anywhere on the board. Without moves,
   * it returns where play is likely to begin.
   */
  locateMoves?(seen: Seen, moves: readonly string[]): Point | undefined;
  /** Returns something that the player should know about this position, such as a rule that is easy to miss. */
  advice?(seen: Seen): string | undefined;
  /** Returns a remark on a win that could not have been better, if the position alone shows that. */
  praise?(seen: Seen): string | undefined;
  gauges?(seen: Seen, frame: Pick<Frame<Seen, UiState>, "theme" | "settings" | "ui">, elapsedMs: number): Gauge[];
  /** A second board that shows what is hidden from the player. It is the only picture that gets the whole state. */
  readonly secondBoard?: {
    readonly shown: ToggleSetting;
    caption(state: State): string;
    draw(state: State, frame: Frame<Seen, UiState>): Shape[];
  };
}

/** Returns the entries of a view's legend for the kinds of mark in an overlay. */
export const legendFor = ({ legend = [] }: Pick<View, "legend">, overlay: Overlay): LegendEntry[] =>
  legend.filter((entry) => overlay.some(({ kind }) => kind === entry.kind));

/** Writes a legend as one line, for a board that is shown as text. */
export const describeLegend = (entries: readonly LegendEntry[] = []): string =>
  entries.map(({ characters, meaning }) => `${characters} ${meaning}.`).join(" ");
