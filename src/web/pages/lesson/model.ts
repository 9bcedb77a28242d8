// The state of the tutorial's page. `LessonModel` connects a `Tutorial` to the board, the keyboard and sound, and goes
// on to a game when the tutorial ends.
import { signal, untracked } from "@preact/signals";
import { playSource } from "../../../board/play-source.ts";
import type { InputResult } from "../../../core/contract/input.ts";
import type { PlayEvent } from "../../../play/events.ts";
import type { Tutorial } from "../../../play/tutorial.ts";
import { playRoute, redirect } from "../../app/routes.ts";
import { coarsePointer, settingsOf } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { BoardRef } from "../../ui/board.tsx";
import { toSignal } from "../../ui/to-signal.ts";
import { playCue } from "../play/sound.ts";

export class LessonModel {
  readonly board: BoardRef;
  /** True if the player last used touch. It decides which instructions are shown. */
  readonly isTouching = signal(coarsePointer.value);
  /** The text that screen readers announce. */
  readonly announcement = signal("");
  readonly #tutorial: Tutorial;
  readonly #play: { readonly value: unknown };
  readonly #nextRoute: string;

  /** `nextRoute` is the route of the game that follows the tutorial. */
  constructor(tutorial: Tutorial, nextRoute: string) {
    this.#tutorial = tutorial;
    this.#play = toSignal(tutorial.play);
    this.#nextRoute = nextRoute;
    const source = playSource(tutorial.play, {
      dispatch: (input) => this.dispatch(input),
      overlay: () => tutorial.overlay,
    });
    this.board = new BoardRef(tutorial.puzzle.id, {
      ...source,
      pointer: (pointer) => {
        if (pointer.type === "down") this.isTouching.value = pointer.press?.touch === true;
        return source.pointer(pointer);
      },
      cancelGesture: this.cancelGesture,
    });
    tutorial.play.subscribe((event) => untracked(() => this.#onEvent(event)));
  }

  /** A component that reads this is redrawn whenever the tutorial changes. */
  get tutorial(): Tutorial {
    this.#play.value;
    return this.#tutorial;
  }

  /** Cancels a gesture or a selection. Returns whether there was one. */
  readonly cancelGesture = (): boolean => {
    const { puzzle, session, hasGesture } = this.#tutorial;
    if (hasGesture) this.dispatch({ ui: puzzle.input.cancel(session.ui), say: "" });
    return hasGesture;
  };

  /** Returns whether the key had a meaning. */
  handleKey(key: string, isRepeat: boolean): boolean {
    const tutorial = this.#tutorial;
    const inputResult = tutorial.inputForKey(key);
    this.isTouching.value = false;
    // The key that ended a step may still be held down, and its repeats must not skip the next screen.
    if (tutorial.isContinueKey(key)) isRepeat || this.advance();
    else if (key === "Escape") this.cancelGesture() || this.leave();
    else if (key === "?") this.announcement.value = tutorial.instructionsFor("keys");
    else if (inputResult) this.dispatch(inputResult);
    else return false;
    return true;
  }

  dispatch(inputResult: InputResult): void {
    this.#tutorial.dispatch(inputResult);
  }

  advance(): void {
    if (this.#tutorial.phase === "over") this.#startFirstGame();
    else if (this.#tutorial.leadsBackToGame) this.leave();
    else this.#tutorial.advance();
  }

  /** Goes to the game. The address is replaced, so that the browser's Back button does not return to the tutorial. */
  leave(): void {
    redirect(this.#nextRoute);
  }

  /** The default size is much harder than the tutorial's boards, so a first game uses the first preset. */
  async #startFirstGame(): Promise<void> {
    const { puzzle, lesson } = this.#tutorial;
    const [firstPreset] = Object.values(puzzle.menu.presets);
    if (this.#nextRoute === playRoute(puzzle.id))
      await savedGames.resume(puzzle, { ...firstPreset, ...lesson.firstGame, ...settingsOf(puzzle.id) });
    this.leave();
  }

  #onEvent(event: PlayEvent): void {
    const { phase } = this.#tutorial;
    if (event.type === "effect" && event.announce) this.announcement.value = event.announce;
    if (event.type === "refused") playCue("bump");
    if (event.type === "moved" || event.type === "replaced") this.announcement.value = "";
    if (event.type !== "moved") return;
    if (phase === "wrong") playCue("bump");
    else if (event.change === "played") playCue(phase === "done" ? "won" : "tick");
  }
}
