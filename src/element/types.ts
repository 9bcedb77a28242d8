// The public types of `<fivefold-board>`: its properties, methods and events. The package ships them for TypeScript.
import type { Status } from "../core/contract/rules.ts";
import type { GameRecord } from "../core/game/record.ts";
import type { ThemeName } from "../core/scene/theme.ts";

/** The `detail` of the events `fivefold-load`, `fivefold-move` and `fivefold-end`. */
export interface BoardDetail {
  /** Whether the game is being played, is won or is lost. */
  readonly status: Status;
  /** The game so far, as JSON. Its text can be given to a board again. */
  readonly record: GameRecord;
}

/** The events of a board. They all bubble, also out of a shadow root. */
export interface FivefoldBoardEvents {
  /** A level has been read and is shown. */
  "fivefold-load": CustomEvent<BoardDetail>;
  /** The position has changed, by a move, an undo, a redo or a restart. */
  "fivefold-move": CustomEvent<BoardDetail>;
  /** A move has won or lost the game. It follows that move's `fivefold-move`. */
  "fivefold-end": CustomEvent<BoardDetail>;
  /** The input could not be read. The board shows the same message. */
  "fivefold-error": CustomEvent<{ readonly message: string }>;
}

/**
 * The element `<fivefold-board>`. Each writable property reflects the attribute of the same name, and is `null` or
 * `false` without it.
 *
 * @example
 * ```ts
 * import "fivefold/element";
 *
 * const board = document.createElement("fivefold-board");
 * board.textContent = "5,516,332,462,381,555";
 * board.addEventListener("fivefold-end", ({ detail }) => console.log(detail.status));
 * document.body.append(board);
 * ```
 */
export interface FivefoldBoardElement extends HTMLElement {
  /** The address of a file to open. Without it, the element's text is the input. */
  src: string | null;
  /** The id of the puzzle, for an input that more than one puzzle could read. */
  puzzle: string | null;
  /** The level of a collection, counting from 1. */
  level: number | null;
  /** The colours. Without it, the board is light or dark as the page's `color-scheme` is. */
  theme: ThemeName | null;
  /** `none` hides the buttons and the figures. */
  controls: "none" | null;
  /** Whether hints are offered. */
  hints: boolean;
  /** Whether the solver is offered. */
  solver: boolean;
  /** Whether the board replays the game's moves, or else its first stored solution, instead of being played. */
  replay: boolean;
  /** The stored solution to replay, counting from 1. */
  solution: number | null;
  /** The state of the game. It is undefined while no level is shown. */
  readonly status: Status | undefined;
  /** The game so far. It is undefined while no level is shown. */
  readonly record: GameRecord | undefined;
  /** Makes moves, in the puzzle's notation, as one undo step. Returns false, and makes none, if one is illegal. */
  play(moves: readonly string[]): boolean;
  /** Goes to the position after that many undo steps. 0 is the start. */
  seek(step: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "fivefold-board": FivefoldBoardElement;
  }
  interface GlobalEventHandlersEventMap extends FivefoldBoardEvents {}
}
