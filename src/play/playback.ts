export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

/** Quicker than this, single moves cannot be followed, nor drawn, so several are made at once. */
const SHORTEST_BEAT_MS = 30;
/** A move that takes no time to draw still takes time to take in. */
const LEAST_MOVE_MS = 110;
/** When skipping to the end, the page gets a turn after so many moves. */
const MOVES_IN_A_LEAP = 400;

/** How long to dwell on a move that takes so long to draw. */
export const beatMs = (drawingMs: number, speed: number): number => Math.max(LEAST_MOVE_MS, drawingMs) / speed;

export interface Stand {
  /** Makes the moves, each an undo step, and shows them that many times faster than usual. Returns whether it could. */
  play(moves: readonly string[], speed: number): boolean;
  duration(move: string): number;
  wait(ms: number): Promise<void>;
  changed(): void;
}

/** A line of moves being shown one after another. */
export class Playback {
  readonly moves: readonly string[];
  /** How many have been made. */
  done = 0;
  speed: number;
  readonly #stand: Stand;
  /** Stands for the loop that is playing, so that one which was paused while it waited knows to end. */
  #run: object | undefined;

  constructor(moves: readonly string[], speed: number, stand: Stand) {
    this.moves = moves;
    this.speed = speed;
    this.#stand = stand;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get isFinished(): boolean {
    return this.done >= this.moves.length;
  }

  resume(): void {
    this.#loop(() => {
      const beat = beatMs(this.#stand.duration(this.moves[this.done]), this.speed);
      const count = Math.ceil(SHORTEST_BEAT_MS / beat);
      return { count, ms: count * beat };
    });
  }

  skipToEnd(): void {
    this.#loop(() => ({ count: MOVES_IN_A_LEAP, ms: 0 }));
  }

  pause(): void {
    this.#run = undefined;
    this.#stand.changed();
  }

  step(): void {
    this.pause();
    this.#advance(1);
  }

  async #loop(nextBeat: () => { count: number; ms: number }): Promise<void> {
    const run = {};
    this.#run = run;
    while (this.#run === run && !this.isFinished) {
      const { count, ms } = nextBeat();
      this.#advance(count);
      await this.#stand.wait(ms);
    }
  }

  #advance(count: number): void {
    const moves = this.moves.slice(this.done, this.done + count);
    this.done += moves.length;
    if (!this.#stand.play(moves, count > 1 ? Number.POSITIVE_INFINITY : this.speed)) this.done = this.moves.length;
    this.#stand.changed();
  }
}
