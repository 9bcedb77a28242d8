/** Measures play. The engine has no time of its own, so it is given a source. */
export class Stopwatch {
  readonly #game: () => { elapsedMs: number };
  readonly #now: () => number;
  #since: number | undefined;

  constructor(game: () => { elapsedMs: number }, now: () => number) {
    this.#game = game;
    this.#now = now;
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  /** Adds the time that has passed to the game, and goes on or stops. */
  settle(shouldRun = this.isRunning): void {
    const now = this.#now();
    this.#game().elapsedMs += now - (this.#since ?? now);
    this.#since = shouldRun ? now : undefined;
  }
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${twoDigits(seconds)}`
    : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
