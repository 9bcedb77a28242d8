// Plays the moves of a solution one after another, at a speed that the player chooses. It can be paused, stepped and
// skipped to its end. Each move is an undo step of its own.
import { HELP } from "../core/game/record.ts";
import type { PlayContext } from "./events.ts";

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** Single moves that come faster than this can be neither followed nor drawn, so several are made at once. */
const SHORTEST_STEP_MS = 30;
/** A move that takes no time to draw still takes time to understand. */
const LEAST_MOVE_MS = 110;
/** While skipping to the end, playback yields after this many moves, so that the page can draw and handle input. */
const MOVES_PER_SKIP = 400;

/** How long to wait after a move that takes `drawingMs` to draw. */
export const moveDelayMs = (drawingMs: number, speed: number): number => Math.max(LEAST_MOVE_MS, drawingMs) / speed;

export class Playback {
  readonly moves: readonly string[];
  /** How many of the moves have been made. */
  done = 0;
  speed: number;
  readonly #context: PlayContext;
  /** The game's undo step before the first move. */
  readonly #firstStep: number;
  /** Identifies the loop that is playing, so that one which was paused while it slept knows that it must end. */
  #run: object | undefined;
  #isMoving = false;

  constructor(context: PlayContext, moves: readonly string[], speed: number) {
    this.#context = context;
    this.#firstStep = context.session.game.step;
    this.moves = moves;
    this.speed = speed;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get isFinished(): boolean {
    return this.done >= this.moves.length;
  }

  /**
   * Call it after every change of the game. Undo and redo pause the playback and move along it. Returns false if the
   * player has left the solution, by a move of their own or by undoing past its start.
   */
  follows(isUndoOrRedo: boolean): boolean {
    if (this.#isMoving) return true;
    this.pause();
    this.done = this.#context.session.game.step - this.#firstStep;
    return isUndoOrRedo && this.done >= 0;
  }

  resume(): void {
    const { session } = this.#context;
    this.#loop(() => {
      const drawingMs = session.puzzle.view.duration([this.moves[this.done]], session.inputContext.settings);
      const delay = moveDelayMs(drawingMs, this.speed);
      const count = Math.ceil(SHORTEST_STEP_MS / delay);
      return { count, ms: count * delay };
    });
  }

  skipToEnd(): void {
    this.#loop(() => ({ count: MOVES_PER_SKIP, ms: 0 }));
  }

  pause(): void {
    this.#run = undefined;
    this.#context.emit({ type: "changed" });
  }

  step(): void {
    this.pause();
    this.#advance(1);
  }

  async #loop(nextStep: () => { count: number; ms: number }): Promise<void> {
    const run = {};
    this.#run = run;
    while (this.#run === run && !this.isFinished) {
      const { count, ms } = nextStep();
      this.#advance(count);
      await this.#context.sleep(ms);
    }
  }

  #advance(count: number): void {
    const { session, apply, emit } = this.#context;
    const moves = this.moves.slice(this.done, this.done + count);
    this.done += moves.length;
    session.game.recordHelp(HELP.solver);
    this.#isMoving = true;
    const { refusal } = apply(() => session.dispatch({ moves, apart: true }), count > 1 ? Infinity : this.speed);
    this.#isMoving = false;
    if (!refusal) return;
    this.done = this.moves.length;
    emit({ type: "changed" });
  }
}
