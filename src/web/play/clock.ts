import { signal } from "@preact/signals";
import { Stopwatch } from "../../core/clock.ts";

const TICK_MS = 250;

/** Measures play. It runs from a move until the game ends, is paused or goes out of sight. */
export class Clock {
  /** The time played, in whole seconds' worth of milliseconds, so that what shows it changes once a second. */
  readonly shownMs = signal(0);
  readonly #game: () => { elapsedMs: number };
  readonly #watch: Stopwatch;
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(game: () => { elapsedMs: number }) {
    this.#game = game;
    this.#watch = new Stopwatch(game, () => performance.now());
    this.settle();
  }

  get isRunning(): boolean {
    return this.#watch.isRunning;
  }

  /** Adds the time that has passed to the game. */
  settle(runs?: boolean): void {
    this.#watch.settle(runs);
    this.shownMs.value = Math.floor(this.#game().elapsedMs / 1000) * 1000;
  }

  run(runs: boolean): void {
    this.settle(runs);
    clearInterval(this.#ticker);
    this.#ticker = runs ? setInterval(() => this.settle(), TICK_MS) : undefined;
  }
}
