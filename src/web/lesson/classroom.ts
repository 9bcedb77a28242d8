import { batch, signal } from "@preact/signals";
import type { Size } from "../../core/geometry.ts";
import type { Reaction } from "../../core/input.ts";
import type { Outcome } from "../../core/session.ts";
import type { Tutor } from "../../core/tutor.ts";
import type { Handler } from "../board/board.tsx";
import { playCue } from "../play/sound.ts";
import { Stage } from "../play/stage.ts";
import { playRoute, redirect } from "../route.ts";
import { coarsePointer, settingsOf } from "../settings.ts";
import { library } from "../storage.ts";

/** Moves that are shown to the player go slowly enough to be followed. */
const SHOWING_SPEED = 0.3;

/** A tutor on the page: it gives the lesson its board, animation and sound. */
export class Classroom implements Handler {
  readonly stage: Stage;
  /** The board's, once it has been drawn. */
  readonly viewport = signal<Size | undefined>(undefined);
  /** What the player last used decides which instructions they get. */
  readonly isTouching = signal(coarsePointer.value);
  /** For screen readers. */
  readonly announcement = signal("");
  readonly #tutor: Tutor;
  /** The tutor is changed in place; reading it through `tutor` subscribes to this instead. */
  readonly #version = signal(0);
  readonly #onward: string;

  /** `onward` is the route of the game that follows. */
  constructor(tutor: Tutor, onward: string) {
    this.#tutor = tutor;
    this.#onward = onward;
    this.stage = new Stage(
      () => this.tutor.session,
      () => this.tutor.overlay,
    );
  }

  get tutor(): Tutor {
    this.#version.value;
    return this.#tutor;
  }

  get lens() {
    return this.stage.lens;
  }

  readonly draw: Handler["draw"] = (viewport) => {
    this.viewport.value = viewport;
    return this.stage.drawBoard(viewport);
  };

  readonly pointer: Handler["pointer"] = (type, at, press) => {
    const { puzzle, session } = this.#tutor;
    if (type === "down") {
      this.isTouching.value = press?.touch === true;
      this.stage.stop();
    }
    const reaction = puzzle.input.pointer({ type, at, press, viewport: this.lens.viewport }, session.situation);
    if (Object.keys(reaction).some((key) => key !== "pan")) this.react(reaction);
    return reaction.pan === true;
  };

  /** Lets go of a gesture or a selection. Returns whether there was one. */
  readonly cancel = (): boolean => {
    const { puzzle, session, isHolding } = this.#tutor;
    if (isHolding) this.react({ hand: puzzle.input.cancel(session.hand), say: "" });
    return isHolding;
  };

  /** Returns whether the key meant something. */
  press(key: string, isRepeat: boolean): boolean {
    const tutor = this.#tutor;
    const reaction = tutor.reactionTo(key);
    this.isTouching.value = false;
    // The key that has ended a step may still be down.
    if (tutor.isOnward(key)) isRepeat || this.goOn();
    else if (key === "Escape") this.cancel() || this.leave();
    else if (key === "?") this.announcement.value = tutor.how("keys");
    else if (reaction) this.react(reaction);
    else return false;
    return true;
  }

  react(reaction: Reaction): void {
    const isShown = reaction.command === "hint" || reaction.command === "solve";
    this.#show(this.#tutor.react(reaction), isShown ? SHOWING_SPEED : 1, reaction.announce);
  }

  goOn(): void {
    if (this.#tutor.phase === "over") this.#graduate();
    else this.#show(this.#tutor.goOn());
  }

  /** Back from the game should not lead into the lesson again. */
  leave(): void {
    redirect(this.#onward);
  }

  /** The usual size would be a cliff after the lesson's boards, so a first game is of the first preset. */
  async #graduate(): Promise<void> {
    const { puzzle } = this.#tutor;
    const [gentlest] = Object.values(puzzle.menu.presets);
    if (this.#onward === playRoute(puzzle.id)) await library.resume(puzzle, { ...gentlest, ...settingsOf(puzzle.id) });
    this.leave();
  }

  #show({ change, transition, refusal }: Outcome, speed = 1, announce?: string): void {
    const { phase } = this.#tutor;
    batch(() => {
      this.#version.value++;
      if (announce || change) this.announcement.value = announce ?? "";
      if (change === "replaced") this.stage.reset();
      if (change) this.stage.show(transition, speed);
    });
    if (refusal || (change && phase === "wrong")) playCue("bump");
    else if (change === "played") playCue(phase === "done" ? "won" : "tick");
  }
}
