import { signal } from "@preact/signals";
import { Stopwatch } from "../../../play/stopwatch.ts";

const TICK_MS = 250;

/** A stopwatch that the page can show. */
export class Clock extends Stopwatch {
  /** The time played, in whole seconds' worth of milliseconds, so that what shows it changes once a second. */
  readonly shownMs = signal(0);
  readonly #game: () => { elapsedMs: number };
  #ticker: ReturnType<typeof setTimeout> | undefined;

  constructor(game: () => { elapsedMs: number }) {
    super(game, () => performance.now());
    this.#game = game;
    this.settle();
  }

  override settle(runs?: boolean): void {
    super.settle(runs);
    this.shownMs.value = Math.floor(this.#game().elapsedMs / 1000) * 1000;
    clearTimeout(this.#ticker);
    if (this.isRunning) this.#ticker = setTimeout(() => this.settle(), TICK_MS);
  }
}
