// One game inside `<fivefold-board>`. It joins a `PlayController` without saves to a board, and adds what a board leaves
// to its host: the keys, the label, the message and the rule for who gets the wheel.
import { handleKey, keyOnBoard } from "../board/keys.ts";
import { type MountedBoard, mountBoard } from "../board/mount.ts";
import { playSource } from "../board/play-source.ts";
import type { InputResult } from "../core/contract/input.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Theme } from "../core/scene/theme.ts";
import { HINT_STEPS } from "../core/teaching/explanation.ts";
import { failure, unwrap } from "../core/util/result.ts";
import { capitalise } from "../core/util/text.ts";
import type { JobRunner } from "../jobs/runner.ts";
import { PlayController } from "../play/controller.ts";
import type { PlayEvent } from "../play/events.ts";
import { statusMessage } from "../play/messages.ts";
import { resolveKey } from "../play/resolve-key.ts";
import { Session } from "../play/session.ts";
import { PLAYABLE } from "../puzzles/playable.ts";
import { type Controls, playControls, replayControls } from "./controls.ts";
import { create, setText } from "./dom.ts";
import { loadAssistant } from "./idle-assistant.ts";
import type { LoadedGame } from "./load-game.ts";
import type { FivefoldBoardEvents } from "./types.ts";

/** The options that can change during a game. */
export interface GameOptions {
  readonly theme: Theme;
  readonly hints: boolean;
  readonly solver: boolean;
}

/** The elements of the shadow root that a game fills. */
type GameParts = Readonly<Record<"frame" | "board" | "bar" | "message", HTMLElement>>;

const NO_SOLVER = "the solver could not be loaded";

const ZOOM_BY_KEY: Readonly<Record<string, number>> = { "+": 1.4, "-": 1 / 1.4 };

/** Returns a runner that loads its code and its worker only when it gets a job. */
function lazyRunner(puzzle: string, signal: AbortSignal): JobRunner {
  let runner: JobRunner | undefined;
  return {
    async run(job, options) {
      const module = await import("./worker-runner.ts").catch(() => undefined);
      if (!module) return { ...failure(NO_SOLVER), ms: 0 };
      runner ??= module.createRunner(puzzle, signal);
      return runner.run(job, options);
    },
  };
}

export class EmbeddedGame {
  readonly controller: PlayController;
  readonly #loaded: LoadedGame;
  readonly #parts: GameParts;
  readonly #board: MountedBoard;
  readonly #controls: Controls;
  /** It tells screen readers what the picture shows, such as the cell under the cursor. */
  readonly #spoken = create("p", { class: "spoken", "aria-live": "polite" });
  readonly #lifetime = new AbortController();
  readonly #fire: (type: keyof FivefoldBoardEvents) => void;
  #options: GameOptions;
  /** The settings that keys and buttons have changed. They are not stored. */
  #settings: Values = {};
  /** The events of the input that is being handled. They are fired when it is done, as a listener may change the game. */
  #pendingEvents: (keyof FivefoldBoardEvents)[] = [];

  constructor(
    loaded: LoadedGame,
    parts: GameParts,
    options: GameOptions,
    fire: (type: keyof FivefoldBoardEvents) => void,
  ) {
    const { puzzle, record, isReplay } = loaded;
    const { signal } = this.#lifetime;
    this.#loaded = loaded;
    this.#parts = parts;
    this.#options = options;
    this.#fire = fire;
    const environment = { settings: () => this.#settings, seed: () => String(Math.random()) };
    const runner = lazyRunner(puzzle.id, signal);
    this.controller = new PlayController(unwrap(Session.from(puzzle, { record }, environment)), {
      jobs: { foreground: runner, background: runner },
      changeSettings: (values) => {
        this.#settings = { ...this.#settings, ...values };
        this.#board.update({ settings: this.#settings });
      },
    });

    const source = playSource(this.controller, {
      dispatch: (input) => this.#dispatch(input),
      message: () => statusMessage(this.controller).text ?? "",
    });
    // In a replay, every drag moves the camera.
    const shown = isReplay ? { ...source, pointer: () => true } : source;
    this.#board = mountBoard(parts.board, { source: shown, theme: options.theme, settings: {} });
    this.#board.canvas.removeAttribute("tabindex");
    const name = [record.title, PLAYABLE[puzzle.id].name].filter(Boolean).join(", ");
    parts.board.ariaLabel = `${name} ${isReplay ? "replay. The arrows step through it." : "board. Press ? for the keys."}`;
    this.#controls = isReplay
      ? replayControls(this.controller)
      : playControls(this.controller, {
          dispatch: (input) => this.#dispatch(input),
          isOffered: (input) => this.#isOffered(input),
        });
    parts.bar.append(...this.#controls.elements);
    parts.frame.append(this.#spoken);

    this.#listen(signal);
    signal.addEventListener(
      "abort",
      this.controller.subscribe((event) => this.#onEvent(event)),
    );
    this.controller.open();
  }

  setOptions(options: GameOptions): void {
    this.#options = options;
    this.#board.update({ theme: options.theme });
    this.controller.refresh();
  }

  /** Returns the game as it is, in a form from which another `EmbeddedGame` can continue it. */
  snapshot(): LoadedGame {
    return { ...this.#loaded, record: this.controller.session.game.record() };
  }

  /** Ends the worker, the timers and the listeners, and empties the parts. */
  destroy(): void {
    this.#lifetime.abort();
    this.#controls.stop?.();
    this.controller.close();
    this.#board.destroy();
    this.#parts.bar.replaceChildren();
    this.#spoken.remove();
  }

  #listen(signal: AbortSignal): void {
    const { frame, board, bar } = this.#parts;
    const focusBoard = () => board.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent) => {
      handleKey(event, (key) => this.#press(key));
      if (event.defaultPrevented) event.stopPropagation();
    };
    frame.addEventListener("keydown", onKey, { signal });
    // Until the board has the focus, the wheel does not reach the canvas, and so it scrolls the page.
    const guardWheel = (event: Event) => board.matches(":focus-within") || event.stopPropagation();
    board.addEventListener("wheel", guardWheel, { signal, capture: true, passive: true });
    // A finger that scrolls the page ends with `pointercancel` instead, and so does not give the board the focus.
    board.addEventListener("pointerup", focusBoard, { signal });
    // After a click on a button, Space and Enter belong to the board again. A click by a key has a `detail` of 0.
    bar.addEventListener("click", ({ detail }) => detail > 0 && focusBoard(), { signal });
  }

  /** A page shows one level, so whatever would replace it, change its rules, save it or use the clipboard is left out. */
  #isOffered({ command, start, variants, copy, share }: InputResult): boolean {
    if (command === "hint") return this.#options.hints;
    if (command === "solve") return this.#options.solver;
    return command ? ["undo", "redo", "restart"].includes(command) : !(start || variants || copy || share);
  }

  /** Returns whether the input was carried out. */
  #dispatch(input: InputResult): boolean {
    const isOffered = this.#isOffered(input);
    // The pointer's actions are dropped, because an embedded game keeps no recording.
    const { actions: _, ...rest } = input;
    if (isOffered && (input.command === "hint" || input.command === "solve")) this.#askAssistant(rest);
    else if (isOffered || input.ui !== undefined) this.controller.dispatch(isOffered ? rest : { ui: input.ui });
    return isOffered;
  }

  async #askAssistant(input: InputResult): Promise<void> {
    const { controller } = this;
    try {
      await loadAssistant(controller);
    } catch {
      return controller.say(capitalise(NO_SOLVER));
    }
    if (this.#lifetime.signal.aborted) return;
    controller.assistant.firstHintStep = HINT_STEPS[0];
    controller.dispatch(input);
  }

  /** Returns whether the key had a meaning. Any other key is left to the page. */
  #press(key: string): boolean {
    const { controller } = this;
    const { cameraControl } = this.#board;
    if (Object.hasOwn(ZOOM_BY_KEY, key)) {
      cameraControl.zoom(ZOOM_BY_KEY[key]);
      return true;
    }
    if (this.#controls.press(key)) return true;
    if (this.#loaded.isReplay) return false;
    if (controller.dismissReport() && !/^(Ctrl\+|F\d)/.test(key)) return true;
    if (key === "Escape") return controller.cancelGesture() || controller.assistant.dismiss();
    const { puzzle, session } = controller;
    const input = resolveKey(puzzle.input, keyOnBoard(key, cameraControl.camera), session.inputContext);
    return input !== undefined && this.#dispatch(input);
  }

  #onEvent(event: PlayEvent): void {
    const { game } = this.controller.session;
    if (event.type === "moved" || event.type === "replaced") this.#pendingEvents.push("fivefold-move");
    if (event.type === "ended" || (event.type === "moved" && this.#loaded.isReplay && game.isOver))
      this.#pendingEvents.push("fivefold-end");
    if (event.type === "effect" && event.announce) setText(this.#spoken, event.announce);
    if (event.type !== "changed") return;
    const { text, detail } = statusMessage(this.controller);
    setText(this.#parts.message, this.#controls.message?.() ?? [text, detail].filter(Boolean).join("\n"));
    this.#controls.update();
    for (const type of this.#pendingEvents.splice(0)) this.#fire(type);
  }
}
