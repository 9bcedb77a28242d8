// The bar under an embedded board. A game has buttons for its history, its puzzle's actions and the engine's help. A
// replay has buttons and a slider that step through it.
import type { Command, InputResult } from "../core/contract/input.ts";
import { THEMES } from "../core/scene/theme.ts";
import { HINT_STEPS } from "../core/teaching/explanation.ts";
import type { PlayController } from "../play/controller.ts";
import { moveDelayMs } from "../play/playback.ts";
import { create, setText } from "./dom.ts";

export interface Controls {
  readonly elements: readonly HTMLElement[];
  /** Brings the elements up to date with the game. */
  update(): void;
  /** Returns whether the key belongs to these controls. */
  press(key: string): boolean;
  /** Returns a text to show in place of the game's message. */
  message?(): string | undefined;
  stop?(): void;
}

/** How a bar passes on the player's input. */
export interface InputGate {
  dispatch(input: InputResult): void;
  isOffered(input: InputResult): boolean;
}

interface ButtonState {
  readonly text: string;
  readonly isHidden?: boolean;
  readonly isDisabled?: boolean;
  readonly isOn?: boolean;
}

type Control = readonly [element: HTMLElement, update: () => void];

/** A replay waits this long between two steps, besides their animation, so that the eye can follow them. */
const REPLAY_PAUSE_MS = 150;

function button(press: () => void, state: () => ButtonState): Control {
  const element = create("button", { type: "button" });
  element.addEventListener("click", () => state().isDisabled || press());
  const update = () => {
    const { text, isHidden = false, isDisabled = false, isOn } = state();
    setText(element, text);
    element.hidden = isHidden;
    // With `disabled`, a button would drop the keyboard's focus when its last use disables it.
    element.ariaDisabled = String(isDisabled);
    element.ariaPressed = isOn === undefined ? null : String(isOn);
  };
  return [element, update];
}

function figures(text: () => string): Control {
  const element = create("span", { class: "figures" });
  return [element, () => setText(element, text())];
}

function barOf(controls: readonly Control[]): Pick<Controls, "elements" | "update"> {
  return {
    elements: controls.map(([element]) => element),
    update() {
      for (const [, update] of controls) update();
    },
  };
}

function hintLabel({ assistant: { hint, hintStep, playback } }: PlayController): string {
  if (playback) return "Step";
  if (hintStep && hintStep !== HINT_STEPS.at(-1)) return "More";
  return hint?.moves.length ? "Do it" : "Hint";
}

function solveLabel({ assistant: { playback, pendingJob } }: PlayController): string {
  if (playback) return playback.isRunning ? "Pause" : "Go on";
  return pendingJob ? "Cancel" : "Solve";
}

export function playControls(controller: PlayController, gate: InputGate): Controls {
  const { session, puzzle } = controller;
  let help: string | undefined;
  const toggleHelp = async () => {
    const load = async () => (await import("./help.ts")).helpText(session, gate);
    help = help ? undefined : await load().catch(() => "The help could not be loaded.");
    controller.refresh();
  };
  const command = (name: Command, text: () => string, isEnabled: () => boolean) =>
    button(
      () => {
        help = undefined;
        gate.dispatch({ command: name });
      },
      () => ({ text: text(), isDisabled: !isEnabled(), isHidden: !gate.isOffered({ command: name }) }),
    );
  controller.subscribe(({ type }) => {
    if (type === "moved") help = undefined;
  });
  const isPlaying = () => !session.game.isOver;
  const actions = puzzle.input.actions.filter(({ icon }) => icon);
  return {
    ...barOf([
      command(
        "undo",
        () => "Undo",
        () => session.canUndo,
      ),
      command(
        "redo",
        () => "Redo",
        () => session.canRedo,
      ),
      command(
        "restart",
        () => "Restart",
        () => session.canUndo,
      ),
      ...actions.map((action) =>
        button(
          () => gate.dispatch(action.run(session.inputContext, false)),
          () => ({
            text: action.button ?? action.label,
            isOn: action.isOn?.(session.inputContext),
            isHidden: !gate.isOffered(action.run(session.inputContext, false)),
          }),
        ),
      ),
      command("hint", () => hintLabel(controller), isPlaying),
      command("solve", () => solveLabel(controller), isPlaying),
      button(toggleHelp, () => ({ text: "Help", isOn: help !== undefined })),
      figures(() => {
        const { seen, moveCount } = session.game;
        const frame = { theme: THEMES.light, settings: {} };
        const counter = puzzle.view.gauges?.(seen, frame, 0)[0]?.label;
        const own = puzzle.view.figures(seen).map(({ label, value }) => `${label} ${value}`);
        return [`Moves ${moveCount}`, ...own, counter].filter(Boolean).join(" · ");
      }),
    ]),
    press(key) {
      const isForHelp = key === "?" || (key === "Escape" && help !== undefined);
      if (isForHelp) toggleHelp();
      return isForHelp;
    },
    message: () => help,
  };
}

export function replayControls(controller: PlayController): Controls {
  const { session, puzzle } = controller;
  const { game } = session;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    clearTimeout(timer);
    timer = undefined;
  };
  const goTo = (step: number) => {
    stop();
    controller.seek(step);
  };
  const playStep = () => {
    const step = session.canRedo ? game.step + 1 : 0;
    const drawingMs = puzzle.view.duration(step > 0 ? game.movesBetween(step - 1, step) : [], {});
    timer = step < game.stepCount ? setTimeout(playStep, moveDelayMs(drawingMs + REPLAY_PAUSE_MS, 1)) : undefined;
    controller.seek(step);
  };
  const togglePlaying = () => (timer === undefined ? playStep() : goTo(game.step));
  const keys: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => goTo(game.step - 1),
    ArrowRight: () => goTo(game.step + 1),
    Home: () => goTo(0),
    End: () => goTo(game.stepCount),
    Space: togglePlaying,
  };
  const slider = create("input", { type: "range", "aria-label": "Step" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  return {
    ...barOf([
      button(togglePlaying, () => ({ text: timer === undefined ? "Play" : "Pause" })),
      button(keys.ArrowLeft, () => ({ text: "Back", isDisabled: !session.canUndo })),
      button(keys.ArrowRight, () => ({ text: "Next", isDisabled: !session.canRedo })),
      [slider, () => Object.assign(slider, { max: game.stepCount, value: game.step })],
      figures(() => `${game.step}/${game.stepCount}`),
    ]),
    press(key) {
      keys[key]?.();
      return key in keys;
    },
    stop,
  };
}
