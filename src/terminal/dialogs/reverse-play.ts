// Shows a game's reverse game in place of the forward game. `play/snapshots/reverse-game.ts` stores it, and detects when
// the two meet. This dialog paints its board, and passes keys on.
import { describeFigures } from "../../core/contract/report.ts";
import type { Solution } from "../../core/game/record.ts";
import type { Box } from "../../core/util/geometry.ts";
import { unwrap } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { PlayController } from "../../play/controller.ts";
import { keyLabel, REVERSE_KEY, SNAPSHOTS_KEY } from "../../play/labels.ts";
import { statusMessage } from "../../play/messages.ts";
import { resolveKey } from "../../play/resolve-key.ts";
import { followReverseGame, returnToForwardGame, reverseSession } from "../../play/snapshots/reverse-game.ts";
import { saveSnapshot } from "../../play/snapshots/snapshots.ts";
import type { TextCanvas } from "../io/canvas.ts";
import type { KeyEvent } from "../io/input-decoder.ts";
import { GameView } from "../screen/game-view.ts";
import type { TerminalServices } from "../services.ts";
import { askForText, type Dialog, type DialogHost, type KeyHint } from "./dialog.ts";
import { commandKeys, RESTART_KEY } from "./help.ts";

const keyHint = (key: string, label: string): KeyHint => ({ keys: keyLabel(key), key, label });

class ReverseDialog implements Dialog {
  readonly gameView: GameView;
  readonly #host: DialogHost;
  readonly #forward: PlayController;

  constructor(host: DialogHost, forward: PlayController, gameView: GameView) {
    this.#host = host;
    this.#forward = forward;
    this.gameView = gameView;
  }

  get heading(): string {
    const { game, puzzle } = this.gameView.play.session;
    return `Reverse play · ${plural(game.moveCount, "move")} · ${describeFigures(puzzle.view.figures(game.seen))}`;
  }

  get question(): string | undefined {
    return statusMessage(this.gameView.play).text;
  }

  get keyHints(): KeyHint[] {
    const { play } = this.gameView;
    return [
      { keys: "←↑→↓", label: "go" },
      keyHint(commandKeys(play, "undo")[0], "undo"),
      ...play.puzzle.input.actions.flatMap(({ button, keys }) =>
        button ? keyHint(keys[0], button.toLowerCase()) : [],
      ),
      keyHint(SNAPSHOTS_KEY, "snapshot"),
      keyHint(commandKeys(play, "restart")[0], "restart"),
      keyHint(REVERSE_KEY, "play forwards"),
    ];
  }

  press({ key }: KeyEvent): void {
    const { play } = this.gameView;
    const input = resolveKey(play.puzzle.input, key, play.session.inputContext);
    if (key === REVERSE_KEY) this.leave();
    else if (key === SNAPSHOTS_KEY) this.#askForSnapshot();
    else if (key === RESTART_KEY) this.gameView.dispatch({ command: "restart" });
    else if (input?.command && !["undo", "redo", "restart"].includes(input.command))
      play.say(`That key works in the forward game. ${keyLabel(REVERSE_KEY)} goes back to it.`);
    else if (input) this.gameView.dispatch(input);
  }

  paint(canvas: TextCanvas, area: Box): void {
    this.gameView.boardView.paint(canvas, area, 0, []);
  }

  leave(): void {
    this.#host.showDialog(undefined);
    returnToForwardGame(this.#forward);
  }

  #askForSnapshot(): void {
    const { play } = this.gameView;
    // The question comes back to this dialog when it closes.
    const host = { showDialog: (dialog?: Dialog) => this.#host.showDialog(dialog ?? this) };
    askForText(host, "Name of the snapshot:", "Snapshot", (name) =>
      play.say(saveSnapshot(this.#forward, name, play.session.game)),
    );
  }
}

/** Opens a stored reverse game, or a new one. */
export function openReverseGame(
  host: DialogHost,
  forward: PlayController,
  services: TerminalServices,
  stored: Solution | undefined,
): void {
  host.runBlocking(async () => {
    const play = new PlayController(unwrap(reverseSession(forward, stored)), { restartKeepsMoves: true });
    const view = await play.puzzle.view.loadTextView();
    const dialog = new ReverseDialog(host, forward, new GameView(play, { view, display: services.display }));
    followReverseGame(forward, play, stored, () => dialog.leave());
    host.showDialog(dialog);
  });
}
