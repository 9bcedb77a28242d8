// Connects a game's `PlayController` to its `BoardView`. It subscribes to the controller's events, so that moves are
// animated and scrolled into view.
import type { InputResult } from "../../core/contract/input.ts";
import type { PlayController } from "../../play/controller.ts";
import type { TerminalServices } from "../services.ts";
import { BoardView } from "./board-view.ts";

export class GameView {
  readonly play: PlayController;
  readonly boardView: BoardView;
  readonly #dispatch: (input: InputResult) => void;

  /** A tutorial passes a `dispatch` of its own, which lets only some inputs through. */
  constructor(
    play: PlayController,
    { view, display }: Pick<TerminalServices, "view" | "display">,
    dispatch = play.dispatch.bind(play),
  ) {
    this.play = play;
    this.boardView = new BoardView(play.session, view, display);
    this.#dispatch = dispatch;
    play.subscribe((event) => {
      if (event.type === "moved") this.boardView.show(event.transition, event.speed);
      if (event.type === "replaced") this.boardView.show(undefined);
      if (event.type === "hint") {
        this.boardView.follow(play.puzzle.view.locateMoves?.(play.session.game.seen, event.moves));
        // The board may have scrolled beneath the mouse.
        play.session.mouseAt = undefined;
      }
    });
  }

  /**
   * Passes input to the game. The board scrolls to follow the keyboard's cursor. It does not follow the mouse, because
   * it would slide away under the pointer.
   */
  dispatch(input: InputResult, isFromMouse = false): void {
    this.#dispatch(input);
    if (input.ui && !isFromMouse) this.boardView.follow();
  }
}
