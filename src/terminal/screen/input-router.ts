// Decides who gets each key, mouse event and paste. An open dialog gets all of them. Otherwise a key goes to the first
// of these that has a use for it: the keys that respond to the current message, the puzzle, and the screen's own
// commands.
import type { InputResult } from "../../core/contract/input.ts";
import { statusMessage } from "../../play/messages.ts";
import { resolveKey } from "../../play/resolve-key.ts";
import { GameFiles } from "../dialogs/files.ts";
import { RESTART_KEY } from "../dialogs/help.ts";
import type { KeyEvent, TerminalEvent, TerminalMouseEvent } from "../io/input-decoder.ts";
import type { TerminalServices } from "../services.ts";
import { screenCommands } from "./commands.ts";
import type { GameView } from "./game-view.ts";
import { contextKeys } from "./key-hints.ts";
import { MouseTracker } from "./mouse.ts";
import type { ScreenPainter } from "./painter.ts";
import type { ScreenHost } from "./screen-host.ts";

/** Many terminals send the keypad's `/` and `*` as ordinary characters. */
const KEYPAD_SIGNS: Readonly<Record<string, string | undefined>> = { "/": "NumpadDivide", "*": "NumpadMultiply" };

export class InputRouter {
  readonly #host: ScreenHost;
  readonly #services: TerminalServices;
  readonly #painter: ScreenPainter;
  readonly #mouse = new MouseTracker();

  constructor(host: ScreenHost, services: TerminalServices, painter: ScreenPainter) {
    this.#host = host;
    this.#services = services;
    this.#painter = painter;
  }

  handle(event: TerminalEvent, gameView: GameView): void {
    if (event.type === "background") this.#painter.setBackground(event.colour);
    else if (event.type === "key") this.#onKey(event, gameView);
    else if (event.type === "paste") this.#onPaste(event.text, gameView);
    else this.#onMouse(event, gameView);
  }

  #onPaste(text: string, gameView: GameView): void {
    const { dialog } = this.#host;
    if (dialog) {
      dialog.press({ type: "key", key: "", text: text.trim() });
      return;
    }
    const { play } = gameView;
    this.#services.trace.log(`paste ${text}`);
    const inputResult = play.puzzle.input.paste?.(text, play.session.inputContext);
    if (inputResult) gameView.dispatch(inputResult);
    else new GameFiles(this.#services, this.#host, play).paste(text);
  }

  #onMouse(event: TerminalMouseEvent, gameView: GameView): void {
    const { type, at, by, button } = event;
    const { dialog } = this.#host;
    if (type === "down" || type === "up") this.#services.trace.log(`mouse ${button} ${type} ${at.x},${at.y}`);
    if (type === "down") this.#host.notice = undefined;
    const runButton = type === "down" && button === "left" ? this.#painter.buttonAt(at) : undefined;
    const target = dialog ? dialog.gameView : gameView.play.isPaused ? undefined : gameView;
    if (runButton) runButton();
    else if (target?.boardView.hasBeenPainted) this.#mouse.handle(event, target);
    else if (dialog && type === "wheel" && by.y)
      this.#onKey({ type: "key", key: by.y < 0 ? "ArrowUp" : "ArrowDown" }, gameView);
  }

  #onKey(event: KeyEvent, gameView: GameView): void {
    const { key } = event;
    const { dialog } = this.#host;
    this.#services.trace.log(`key ${key}`);
    this.#host.notice = undefined;
    if (!dialog) this.#onGameKey(key, gameView);
    else if (key === "Escape" || (key === "q" && dialog.typed === undefined)) this.#host.showDialog(undefined);
    else dialog.press(event);
  }

  #onGameKey(key: string, gameView: GameView): void {
    const { play } = gameView;
    // The key that dismisses a report does nothing else.
    if (play.dismissReport()) return;
    if (key === "Escape" && (play.cancelGesture() || play.assistant.dismiss())) return;
    const { input } = play.puzzle;
    const runContextKey = contextKeys(statusMessage(play), play).find((hint) => hint.key === key)?.run;
    const resolve = (name?: string) => (name ? resolveKey(input, name, play.session.inputContext) : undefined);
    const inputResult: InputResult | undefined =
      key === RESTART_KEY ? { command: "restart" } : (resolve(key) ?? resolve(KEYPAD_SIGNS[key]));
    const command = inputResult?.command;
    const files = new GameFiles(this.#services, this.#host, play);
    if (runContextKey) runContextKey();
    else if (!inputResult)
      screenCommands(this.#host, gameView, this.#services)
        .find(({ keys }) => keys.includes(key))
        ?.run();
    else if (play.isPaused) play.togglePause();
    // As in the original programs, a puzzle's own keys for writing and reading do not ask for a file name.
    else if (command === "write" && input.commandKeys.write?.includes(key)) files.write(files.defaultName);
    else if (command === "open" && input.commandKeys.open?.includes(key)) files.read(files.defaultName);
    else gameView.dispatch(inputResult);
  }
}
