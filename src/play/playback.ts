// Plays the moves of a solution, or of a hint's technique, one after another at a speed that the player chooses. It can
// be paused, stepped, repeated and skipped to its end. Each move is an undo step of its own.
import { HELP } from "../core/game/record.ts";
import type { Caption, Explanation } from "../core/teaching/explanation.ts";
import type { PlayContext } from "./events.ts";

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** Single moves that come faster than this can be neither followed nor drawn, so several are made at once. */
const SHORTEST_STEP_MS = 30;
/** A move that takes no time to draw still takes time to understand. */
const LEAST_MOVE_MS = 110;
/** While skipping to the end, playback yields after this many moves, so that the page can draw and handle input. */
const MOVES_PER_SKIP = 400;

/** The pause before each move of a technique. It is time enough to find the move's mark and to read a short caption. */
const CAPTION_MS = 1000;
/** The pause before a move whose words are those of the move before. There is only a new mark to find. */
const SAME_CAPTION_MS = 400;

/** How long to wait after a move that takes `drawingMs` to draw. */
export const moveDelayMs = (drawingMs: number, speed: number): number => Math.max(LEAST_MOVE_MS, drawingMs) / speed;

export class Playback {
  readonly moves: readonly string[];
  /** How many of the moves have been made. */
  done: number;
  speed: number;
  /** Set if the moves are those of a hint. */
  readonly explanation: Explanation | undefined;
  /** The kind of help that the game records for these moves. */
  help: string;
  readonly #context: PlayContext;
  /** The game's undo step before the first move. */
  readonly firstStep: number;
  /** Identifies the loop that is playing, so that one which was paused while it slept knows that it must end. */
  #run: object | undefined;
  #isMoving = false;

  constructor(
    context: PlayContext,
    moves: readonly string[],
    speed: number,
    explanation?: Explanation,
    firstStep = context.session.game.step,
  ) {
    this.#context = context;
    this.explanation = explanation;
    this.help = explanation ? HELP.hint : HELP.solver;
    this.firstStep = firstStep;
    this.done = context.session.game.step - firstStep;
    this.moves = moves;
    this.speed = speed;
  }

  get isRunning(): boolean {
    return this.#run !== undefined && !this.isFinished;
  }

  get isFinished(): boolean {
    return this.done >= this.moves.length;
  }

  /** The words and marks of a technique's next move. */
  get caption(): Caption | undefined {
    return this.explanation?.moveCaptions?.[this.done];
  }

  /**
   * Call it after every change of the game. Undo and redo pause the playback and move along it. Returns false if the
   * player has left the solution, by a move of their own or by undoing past its start.
   */
  follows(isUndoOrRedo: boolean): boolean {
    if (this.#isMoving) return true;
    this.pause();
    this.done = this.#context.session.game.step - this.firstStep;
    return isUndoOrRedo && this.done >= 0 && this.done <= this.moves.length;
  }

  /** Plays the remaining moves, beginning after a wait of `firstDelayMs`. */
  resume(firstDelayMs = 0): void {
    const { session } = this.#context;
    this.#loop(firstDelayMs, () => {
      const drawingMs = session.puzzle.view.duration([this.moves[this.done]], session.inputContext.settings);
      const isSameText = this.explanation?.moveCaptions?.[this.done + 1]?.text === this.caption?.text;
      const pauseMs = isSameText ? SAME_CAPTION_MS : CAPTION_MS;
      const delay = moveDelayMs(drawingMs + (this.explanation ? pauseMs : 0), this.speed);
      const count = Math.ceil(SHORTEST_STEP_MS / delay);
      return { count, ms: count * delay };
    });
  }

  /** Takes back any moves that have been made, and plays a technique from its start. */
  replay(): void {
    this.#context.apply((session) => session.seek(this.firstStep));
    this.resume(CAPTION_MS / this.speed);
  }

  skipToEnd(): void {
    this.#loop(0, () => ({ count: MOVES_PER_SKIP, ms: 0 }));
  }

  pause(): void {
    this.#run = undefined;
    this.#context.emit({ type: "changed" });
  }

  step(): void {
    this.pause();
    this.#advance(1);
  }

  async #loop(firstDelayMs: number, nextStep: () => { count: number; ms: number }): Promise<void> {
    const run = {};
    this.#run = run;
    if (firstDelayMs > 0) {
      this.#context.emit({ type: "changed" });
      await this.#context.sleep(firstDelayMs);
    }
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
    session.game.recordHelp(this.help);
    this.#isMoving = true;
    const { refusal } = apply(() => session.dispatch({ moves, apart: true }), count > 1 ? Infinity : this.speed);
    this.#isMoving = false;
    if (!refusal) return;
    this.done = this.moves.length;
    emit({ type: "changed" });
  }
}
