import { signal } from "@preact/signals";

const TICK_MS = 250;

/** Measures play. It runs from a move until the game ends, is paused or goes out of sight. */
export class Clock {
  /** The time played, in whole seconds' worth of milliseconds, so that what shows it changes once a second. */
  readonly shownMs = signal(0);
  readonly #game: () => { elapsedMs: number };
  #since = 0;
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(game: () => { elapsedMs: number }) {
    this.#game = game;
    this.settle();
  }

  get isRunning(): boolean {
    return this.#ticker !== undefined;
  }

  /** Adds the time that has passed to the game. */
  settle(): void {
    const [game, now] = [this.#game(), performance.now()];
    if (this.isRunning) game.elapsedMs += now - this.#since;
    this.#since = now;
    this.shownMs.value = Math.floor(game.elapsedMs / 1000) * 1000;
  }

  run(runs: boolean): void {
    this.settle();
    clearInterval(this.#ticker);
    this.#ticker = runs ? setInterval(() => this.settle(), TICK_MS) : undefined;
  }
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}
