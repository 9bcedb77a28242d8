// Plays a technique's demonstration on a board: it shows a step's caption, makes the step's moves, and goes on to the
// next step. The learner can pause it, and step forwards and backwards.
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Overlay } from "../core/contract/report.ts";
import type { Values } from "../core/contract/settings.ts";
import { toRecord } from "../core/game/record.ts";
import type { Demonstration, DemonstrationStep } from "../core/teaching/techniques.ts";
import { unwrap } from "../core/util/result.ts";
import { sleep as realSleep, type Sleep } from "../jobs/sleep.ts";
import { PlayController } from "./controller.ts";
import { moveDelayMs } from "./playback.ts";
import { Session } from "./session.ts";

/** A caption stays for a moment, and then for the time that it takes to read it at about 200 words a minute. */
const READING = { leastMs: 900, msPerCharacter: 50 };
/** The pause between two moves of one step, which keeps them apart for the eye. */
const BETWEEN_MOVES_MS = 200;

export class DemonstrationPlayer {
  /** Its events tell a front end when to draw. */
  readonly play: PlayController;
  readonly steps: readonly DemonstrationStep[];
  /** The step whose caption is showing. */
  index = 0;
  /** True while the steps follow one another by themselves. */
  isRunning = false;
  /** For each step that has been reached, the game's undo step at its start. */
  readonly #starts: number[];
  readonly #sleep: Sleep;
  /** Changes whenever the learner steps in, so that a loop which was sleeping knows that it must end. */
  #run = {};

  constructor(puzzle: Puzzle, { game, steps }: Demonstration, settings: () => Values, sleep = realSleep) {
    const session = unwrap(Session.from(puzzle, { record: toRecord(puzzle, game) }, { settings, seed: () => "" }));
    this.play = new PlayController(session);
    this.steps = steps;
    this.#starts = [session.game.step];
    this.#sleep = sleep;
  }

  /** A step's marks describe the position before its moves. Once those have begun, only its `overlaysAfter` apply. */
  get overlay(): Overlay {
    const { overlay, overlaysAfter } = this.steps[this.index];
    return this.#movesMade === 0 ? overlay : (overlaysAfter?.[this.#movesMade - 1] ?? []);
  }

  get isAtEnd(): boolean {
    return this.index === this.steps.length - 1 && this.#movesLeft.length === 0;
  }

  get #movesMade(): number {
    return this.play.session.game.step - this.#starts[this.index];
  }

  get #movesLeft(): readonly string[] {
    return this.steps[this.index].moves?.slice(this.#movesMade) ?? [];
  }

  /** Plays the remaining steps. At the end, it starts again. */
  async resume(): Promise<void> {
    if (this.isAtEnd) this.#goTo(0);
    const run = this.#interrupt(true);
    while (this.#run === run && !this.isAtEnd) {
      await this.#sleep(READING.leastMs + READING.msPerCharacter * this.steps[this.index].text.length);
      if (this.#run === run) await this.#playStep(run);
    }
    if (this.#run === run) this.pause();
  }

  pause(): void {
    this.#interrupt(false);
  }

  /** Pauses, and plays one step. If the step's moves have begun, the rest of them are made at once. */
  async next(): Promise<void> {
    const run = this.#interrupt(false);
    if (this.#movesMade > 0) this.#makeMoves(this.#movesLeft);
    await this.#playStep(run);
  }

  /** Pauses, and goes back to the start of this step or, if its moves have not begun, of the one before. */
  previous(): void {
    this.pause();
    this.#goTo(this.#movesMade > 0 ? this.index : Math.max(0, this.index - 1));
  }

  #interrupt(isRunning: boolean): object {
    this.#run = {};
    this.isRunning = isRunning;
    this.play.refresh();
    return this.#run;
  }

  #goTo(index: number): void {
    this.index = index;
    this.play.seek(this.#starts[index]);
  }

  #makeMoves(moves: readonly string[]): void {
    this.play.apply((session) => session.dispatch({ moves, apart: true }));
  }

  async #playStep(run: object): Promise<void> {
    const { puzzle, session } = this.play;
    const moves = this.#movesLeft;
    for (const [place, move] of moves.entries()) {
      this.#makeMoves([move]);
      if (place === moves.length - 1) break;
      await this.#sleep(moveDelayMs(puzzle.view.duration([move], session.inputContext.settings) + BETWEEN_MOVES_MS, 1));
      if (this.#run !== run) return;
    }
    if (this.index < this.steps.length - 1) this.#starts[++this.index] = session.game.step;
    this.play.refresh();
  }
}
