// Decides when to paint the screen, and sends the terminal only the rows that differ from the last frame. Requests that
// come together give one frame. More frames follow while a move is animated, and one a second while the clock runs.
import type { Point } from "../../core/util/geometry.ts";
import type { DisplayOptions } from "../../core/x11-options/setup.ts";
import type { Listing } from "../../puzzles/index.ts";
import { TextCanvas } from "../io/canvas.ts";
import { Palette } from "../io/palette.ts";
import type { Tty } from "../io/tty.ts";
import { paintScreen, type ScreenState } from "./layout.ts";

/** The time between two frames of an animation. */
const FRAME_MS = 25;

export class ScreenPainter {
  readonly #tty: Tty;
  readonly #listing: Listing;
  readonly #display: DisplayOptions;
  readonly #getState: () => ScreenState | undefined;
  #palette: Palette;
  #lastCanvas: TextCanvas | undefined;
  #lastRows: string[] = [];
  #nextFrameTimer: NodeJS.Timeout | undefined;
  #isRequested = false;

  /** `getState` is called for each frame. Nothing is painted while it returns `undefined`. */
  constructor(tty: Tty, listing: Listing, display: DisplayOptions, getState: () => ScreenState | undefined) {
    this.#tty = tty;
    this.#listing = listing;
    this.#display = display;
    this.#getState = getState;
    this.#palette = new Palette(listing, display, process.env);
  }

  /** Chooses colours that suit the background colour which the terminal has reported. */
  setBackground(colour: string): void {
    this.#palette = new Palette(this.#listing, this.#display, process.env, colour);
  }

  /** Returns the action of the button that the last frame had in this cell. */
  buttonAt(cell: Point): (() => void) | undefined {
    return this.#lastCanvas?.buttonAt(cell);
  }

  requestPaint(): void {
    if (this.#isRequested) return;
    this.#isRequested = true;
    setImmediate(() => this.#paint());
  }

  /** Requests a frame in which every row is sent, whether or not it has changed. */
  redraw(): void {
    this.#lastRows = [];
    this.requestPaint();
  }

  #paint(): void {
    this.#isRequested = false;
    const state = this.#getState();
    if (!state) return;
    state.play.clock.update();
    const canvas = new TextCanvas(this.#tty.size, this.#palette);
    paintScreen(canvas, state);
    const rows = canvas.rows();
    this.#tty.write(rows.filter((row, y) => row !== this.#lastRows[y]).join(""));
    this.#tty.setTitle(state.status);
    [this.#lastCanvas, this.#lastRows] = [canvas, rows];
    this.#scheduleNextFrame(state);
  }

  #scheduleNextFrame({ play, boardView, dialog }: ScreenState): void {
    clearTimeout(this.#nextFrameTimer);
    const isAnimating = dialog?.paint
      ? dialog.gameView?.boardView.isAnimating
      : boardView.isAnimating && !play.isPaused;
    const untilNextSecond = 1000 - (play.session.game.elapsedMs % 1000);
    if (isAnimating || play.clock.isRunning)
      this.#nextFrameTimer = setTimeout(() => this.requestPaint(), isAnimating ? FRAME_MS : untilNextSecond);
  }
}
