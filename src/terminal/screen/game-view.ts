// A game's board in the terminal. It follows the controller's events, so that moves are animated and kept in sight.
import type { InputResult } from "../../core/contract/input.ts";
import type { PlayController } from "../../play/controller.ts";
import type { TerminalServices } from "../services.ts";
import { BoardView } from "./board-view.ts";

export class GameView {
  readonly play: PlayController;
  readonly boardView: BoardView;
  readonly #dispatch: (input: InputResult) => void;

  /** A tutorial passes a `dispatch` of its own, which lets only some inputs through. */
  constructor(play: PlayController, { view, display }: TerminalServices, dispatch = play.dispatch.bind(play)) {
    this.play = play;
    this.boardView = new BoardView(play.session, view, display);
    this.#dispatch = dispatch;
    play.subscribe((event) => {
      if (event.type === "moved") this.boardView.show(event.transition, event.speed);
      if (event.type === "replaced") this.boardView.show(undefined);
      if (event.type === "hint") this.boardView.follow(play.puzzle.view.siteOf?.(play.session.game.seen, event.moves));
    });
  }

  /** The board scrolls after the keyboard's cursor. It does not scroll after the mouse, or it would slip from under it. */
  dispatch(input: InputResult, isFromMouse = false): void {
    this.#dispatch(input);
    if (input.ui && !isFromMouse) this.boardView.follow();
  }
}
