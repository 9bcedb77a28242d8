import type { Scene, Shape } from "../scene/shapes.ts";
import type { Theme } from "../scene/theme.ts";
import type { Box, Point, Size } from "../util/geometry.ts";
import type { Motion } from "./motion.ts";
import type { Figure, Overlay } from "./report.ts";
import type { ToggleSetting, Values } from "./settings.ts";
import type { StatusInfo } from "./status-line.ts";
import type { TextView } from "./text-view.ts";

/** Everything besides the position that decides a picture. */
export interface Frame<Seen = unknown, UiState = unknown> {
  readonly theme: Theme;
  readonly settings: Values;
  /** In pixels. */
  readonly viewport: Size;
  /** The part of the board that shows, in board units. Nothing outside it need be drawn. */
  readonly visible: Box;
  /** Pixels to a board unit. */
  readonly scale: number;
  readonly ui?: UiState;
  readonly motion?: Motion<Seen>;
  readonly overlay?: Overlay;
}

/** A small picture above the board, such as a counter. */
export interface Gauge {
  readonly label: string;
  readonly scene: Scene;
  /** Pressing it restarts the game. */
  readonly restarts?: boolean;
}

/** Pure functions from what a player sees to pictures and words. */
export interface View<State = unknown, Seen = unknown, UiState = unknown> {
  /** The board's extent in its own units. It may arrange itself to suit the viewport. */
  size(seen: Seen, viewport: Size): Size;
  /** Pixels to a unit. A board is never fitted larger than `most`; below the least for the pointer, it scrolls. */
  readonly scales: { readonly mouse: number; readonly touch: number; readonly most: number };
  /** Its units are square cells, which hints and reviews call `x,y`. */
  readonly namesCells?: boolean;
  draw(seen: Seen, frame: Frame<Seen, UiState>): Shape[];
  /** The position in characters, a string a row. */
  text(seen: Seen, overlay?: Overlay): string[];
  /** The same in colour and in several sizes, for a terminal. */
  characters(): Promise<TextView<State, Seen, UiState>>;
  statusLine(seen: Seen, info: StatusInfo): string;
  /** How long these moves take to show, in milliseconds. */
  duration(moves: readonly string[], settings: Values): number;
  /** For the status line, after the move count. */
  figures(seen: Seen): Figure[];
  /** Where the action is, for a scrolling board to follow. */
  focus?(seen: Seen, ui: UiState): Point | undefined;
  /** For moves that may be made anywhere: where the last of them is, or with none, where play is likely to begin. */
  siteOf?(seen: Seen, moves: readonly string[]): Point | undefined;
  /** What the player should know of this position, such as a rule that is easy to miss. */
  advice?(seen: Seen): string | undefined;
  gauges?(seen: Seen, frame: Pick<Frame<Seen, UiState>, "theme" | "settings" | "ui">, elapsedMs: number): Gauge[];
  /** A board of what is hidden from the player. It is the only picture that is given the state. */
  readonly secondBoard?: {
    readonly shown: ToggleSetting;
    caption(state: State): string;
    draw(state: State, frame: Frame<Seen, UiState>): Shape[];
  };
}
