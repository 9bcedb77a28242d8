// Measures how long a game has been played, and formats that time. The clock is passed in, because the engine reads no
// time itself.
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

  /**
   * Adds the time since the last call to the game, if the stopwatch was running. It then runs or stops as `shouldRun`
   * says.
   */
  update(shouldRun = this.isRunning): void {
    const now = this.#now();
    this.#game().elapsedMs += now - (this.#since ?? now);
    this.#since = shouldRun ? now : undefined;
  }
}

/** Formats a duration as `m:ss`, or as `h:mm:ss` from one hour on. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${twoDigits(seconds)}`
    : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
