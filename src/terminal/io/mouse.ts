import type { Pointer, Press } from "../../core/contract/input.ts";
import { CHARACTER, viewportOf } from "../../core/contract/text-view.ts";
import { minus, type Point } from "../../core/util/geometry.ts";
import type { GameView } from "../screen/game-view.ts";
import { holds } from "./canvas.ts";
import type { MouseEvent } from "./input-decoder.ts";

const DOUBLE_CLICK_MS = 450;
/** Rows that a notch of the wheel scrolls. */
const NOTCH = 3;

interface Contact {
  /** Where it went down, on the sheet and on the screen. */
  readonly from: Point;
  readonly spot: Point;
  readonly time: number;
  press: Press;
  last: Point;
  isPanning: boolean;
}

const pixelsBetween = (a: Point, b: Point): number =>
  Math.hypot((a.x - b.x) * CHARACTER.width, (a.y - b.y) * CHARACTER.height);

/** Turns a terminal's mouse events into the presses that a puzzle understands. */
export class Mouse {
  #contact: Contact | undefined;
  #previous: Contact | undefined;

  handle(event: MouseEvent, board: GameView): void {
    const { type, at, by, shift, control } = event;
    const { stage } = board;
    if (type === "wheel" && control) stage.zoom(-by.y);
    else if (type === "wheel") stage.scroll({ x: 2 * NOTCH * (shift ? by.y : by.x), y: shift ? 0 : NOTCH * by.y });
    else if (type === "down") this.#down(event, board);
    else if (this.#contact) this.#drag(this.#contact, type, at, board);
    else if (type === "move" && holds(stage.box, at)) this.#tell(board, type, at);
  }

  #down({ at, button, control, shift }: MouseEvent, board: GameView): void {
    if (!button || board.play.dismissReport()) return;
    const [time, from, previous] = [performance.now(), board.stage.toSheet(at), this.#previous];
    const double =
      previous?.press.button === button && time - previous.time < DOUBLE_CLICK_MS && !pixelsBetween(at, previous.spot);
    const press = { at: board.stage.toBoard(from), button, touch: false, control, shift, double, ms: 0, pixels: 0 };
    this.#contact = { from, spot: at, time, press, last: at, isPanning: false };
    this.#previous = double ? undefined : this.#contact;
    this.#tell(board, "down", at, this.#contact);
  }

  #drag(contact: Contact, type: "move" | "up", at: Point, board: GameView): void {
    const pixels = Math.max(contact.press.pixels, pixelsBetween(at, contact.spot));
    contact.press = { ...contact.press, ms: performance.now() - contact.time, pixels };
    if (type === "up") this.#contact = undefined;
    contact.isPanning ||= this.#tell(board, type, at, contact);
    if (contact.isPanning) board.stage.scroll(minus(contact.last, at));
    contact.last = at;
  }

  /** Returns whether the drag should scroll the board instead. */
  #tell(board: GameView, type: Pointer["type"], at: Point, contact?: Contact): boolean {
    const { stage } = board;
    const { session } = board.play;
    const point = stage.toBoard(stage.toSheet(at), contact?.from);
    const pointer = { type, at: point, press: contact?.press, viewport: viewportOf(stage.room) };
    const inputResult = session.puzzle.input.pointer(pointer, session.inputContext);
    board.dispatch(inputResult, true);
    return inputResult.pan === true;
  }
}
