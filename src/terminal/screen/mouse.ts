// Turns a terminal's mouse events into the pointer events that a puzzle's input understands. It tracks drags and double
// clicks, and scrolls or zooms the board for the wheel and for a drag that the puzzle does not use.
import type { PointerInput, PointerPress } from "../../core/contract/input.ts";
import { CHARACTER_PIXELS, viewportOf } from "../../core/contract/text-view.ts";
import { minus, type Point } from "../../core/util/geometry.ts";
import { containsCell } from "../io/canvas.ts";
import type { TerminalMouseEvent } from "../io/input-decoder.ts";
import type { GameView } from "./game-view.ts";

const DOUBLE_CLICK_MS = 450;
/** How many rows one notch of the wheel scrolls. */
const WHEEL_ROWS = 3;

/** A press of a button, from the moment that it goes down until it is released. */
interface Drag {
  /** Where the button went down, on the sheet and on the screen. */
  readonly sheetStart: Point;
  readonly screenStart: Point;
  readonly time: number;
  press: PointerPress;
  last: Point;
  isPanning: boolean;
}

const pixelsBetween = (a: Point, b: Point): number =>
  Math.hypot((a.x - b.x) * CHARACTER_PIXELS.width, (a.y - b.y) * CHARACTER_PIXELS.height);

export class MouseTracker {
  #drag: Drag | undefined;
  #previous: Drag | undefined;

  handle(event: TerminalMouseEvent, gameView: GameView): void {
    const { type, at, by, shift, control } = event;
    const { boardView } = gameView;
    // The board is about to move, so keys must not act on the cell that was under the mouse.
    if (type === "wheel") gameView.play.session.mouseAt = undefined;
    if (type === "wheel" && control) boardView.zoom(-by.y);
    else if (type === "wheel")
      boardView.scroll({ x: 2 * WHEEL_ROWS * (shift ? by.y : by.x), y: shift ? 0 : WHEEL_ROWS * by.y });
    else if (this.#drag) this.#handleInDrag(this.#drag, event, gameView);
    else if (type === "down") this.#startDrag(event, gameView);
    else if (type === "move") this.#sendPointer(gameView, type, at);
  }

  /** Further buttons join the press, which ends when the last button is released. */
  #handleInDrag(drag: Drag, event: TerminalMouseEvent, gameView: GameView): void {
    const { type, at, button } = event;
    const held = drag.press.buttons ?? [];
    const hasLostRelease = type === "move" ? !button : type === "down" && held.some((one) => one === button);
    if (hasLostRelease) {
      this.#drag = undefined;
      gameView.play.cancelGesture();
      this.handle(event, gameView);
      return;
    }
    // The old X10 form does not say which button was released, so there a release ends the whole press.
    const others = button ? held.filter((one) => one !== button) : [];
    const buttons = type === "up" ? others : type === "down" && button ? [...held, button] : held;
    drag.press = { ...drag.press, buttons };
    this.#continueDrag(drag, buttons.length > 0 ? "move" : "up", at, gameView);
  }

  #startDrag({ at, button, control, shift }: TerminalMouseEvent, gameView: GameView): void {
    if (!button || gameView.play.dismissReport()) return;
    const [time, sheetStart, previous] = [performance.now(), gameView.boardView.toSheet(at), this.#previous];
    const double =
      previous?.press.button === button &&
      time - previous.time < DOUBLE_CLICK_MS &&
      !pixelsBetween(at, previous.screenStart);
    const press = {
      at: gameView.boardView.toBoard(sheetStart),
      button,
      buttons: [button],
      touch: false,
      control,
      shift,
      double,
      ms: 0,
      pixels: 0,
    };
    this.#drag = { sheetStart, screenStart: at, time, press, last: at, isPanning: false };
    this.#previous = double ? undefined : this.#drag;
    this.#sendPointer(gameView, "down", at, this.#drag);
  }

  #continueDrag(drag: Drag, type: "move" | "up", at: Point, gameView: GameView): void {
    const pixels = Math.max(drag.press.pixels, pixelsBetween(at, drag.screenStart));
    drag.press = { ...drag.press, ms: performance.now() - drag.time, pixels };
    if (type === "up") this.#drag = undefined;
    drag.isPanning ||= this.#sendPointer(gameView, type, at, drag);
    if (drag.isPanning) gameView.boardView.scroll(minus(drag.last, at));
    drag.last = at;
  }

  /** Sends a pointer event to the puzzle. Returns whether the puzzle wants the drag to scroll the board. */
  #sendPointer(gameView: GameView, type: PointerInput["type"], at: Point, drag?: Drag): boolean {
    const { boardView } = gameView;
    const { session } = gameView.play;
    const point = boardView.toBoard(boardView.toSheet(at), drag?.sheetStart);
    const isOutside = !containsCell(boardView.box, at);
    const pointer = { type, at: point, press: drag?.press, isOutside, viewport: viewportOf(boardView.room) };
    const inputResult = session.resolvePointer(pointer);
    gameView.dispatch(inputResult, true);
    return inputResult.pan === true;
  }
}
