// `ReplayPlayer` shows a recorded game as it happened. It keeps a time on the game's clock, and sets a controller's
// position and UI state to those of that time. It has no timer: the front end calls `advance` for each frame.
import type { Puzzle } from "../core/contract/puzzle.ts";
import { type GameData, HELP } from "../core/game/record.ts";
import { pointerAt, type TimelineFrame } from "../core/game/timeline.ts";
import { clamp, type Point } from "../core/util/geometry.ts";
import type { PlayController } from "./controller.ts";
import { Emitter } from "./emitter.ts";

/** A game without a time, such as a bot's, is shown with this long for each move, which is slow enough to follow. */
const UNTIMED_MOVE_MS = 400;

/** Returns the frames of a game. The list is empty if the puzzle has no timeline. */
export async function loadFrames({ timeline }: Puzzle, game: GameData): Promise<TimelineFrame[]> {
  const { moves = [], recording, elapsedMs } = game;
  const timed = elapsedMs || recording ? game : { ...game, elapsedMs: UNTIMED_MOVE_MS * moves.length };
  return (await timeline?.())?.framesOf(timed) ?? [];
}

export class ReplayPlayer {
  readonly #frames: readonly TimelineFrame[];
  readonly durationMs: number;
  /** How many times faster than life the game is shown. */
  speed = 1;
  readonly #play: PlayController;
  readonly #events = new Emitter<{ readonly type: "changed" }>();
  #ms = 0;
  /** The index of the first frame that has not been shown. Several frames may have one time, so `#ms` does not tell. */
  #next = 0;
  #isRunning = false;

  /** The controller's game must be at its start, with each move of the replay as a redo step of its own. */
  constructor(play: PlayController, frames: readonly TimelineFrame[]) {
    this.#play = play;
    this.#frames = frames;
    this.durationMs = frames.at(-1)?.ms ?? 0;
  }

  get ms(): number {
    return this.#ms;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  get isAtEnd(): boolean {
    return this.#next === this.#frames.length;
  }

  /** The number of moves that have been shown. */
  get moveCount(): number {
    return this.#frames[this.#next - 1]?.moveCount ?? 0;
  }

  get pointer(): Point | undefined {
    return pointerAt(this.#frames, this.#next, this.#ms);
  }

  get isPressed(): boolean {
    return !this.isAtEnd && (this.#frames[this.#next - 1]?.isPressed ?? false);
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: { readonly type: "changed" }) => void): () => void {
    return this.#events.subscribe(listener);
  }

  /** Pauses, or plays on. At the end it plays again from the start. */
  toggle(): void {
    this.#isRunning = !this.#isRunning;
    if (this.#isRunning && this.isAtEnd) this.#show(0, 0);
    else this.#events.emit({ type: "changed" });
  }

  /** Lets that much real time pass. */
  advance(realMs: number): void {
    if (this.#isRunning) this.#showTime(this.#ms + realMs * this.speed);
  }

  /** Goes to a time. Time 0 is the board before its first move. */
  seek(ms: number): void {
    if (ms <= 0) this.#show(0, 0);
    else this.#showTime(ms);
  }

  /** Pauses just before a move, which counts from 1. A number beyond the last move goes to the end. */
  pauseBefore(move: number): void {
    this.#isRunning = false;
    const next = this.#firstFrameWhere(({ moveCount }) => moveCount >= Math.max(1, move));
    this.#show(next, this.#frames[next]?.ms ?? this.durationMs);
  }

  /**
   * Returns a new game that starts from the position that is showing, or from before the last move if the game is over.
   * It has neither the replay's author nor its recording, and can never set a high score.
   */
  takeOver(): GameData {
    const { game } = this.#play.session;
    const moves = game.isOver ? game.moves.slice(0, -1) : game.moves;
    return { level: game.level, moves, elapsedMs: Math.round(this.#ms), origin: "file", help: [HELP.takenOver] };
  }

  /** Finds a frame by binary search. The test must hold for every frame after one for which it holds. */
  #firstFrameWhere(test: (frame: TimelineFrame) => boolean): number {
    let [low, high] = [0, this.#frames.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (test(this.#frames[middle])) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #showTime(ms: number): void {
    const next = this.#firstFrameWhere((frame) => frame.ms > ms);
    this.#show(next, clamp(ms, 0, this.durationMs));
  }

  #show(next: number, ms: number): void {
    const { session, puzzle } = this.#play;
    [this.#next, this.#ms] = [next, ms];
    if (this.isAtEnd) this.#isRunning = false;
    if (this.moveCount !== session.game.step) this.#play.apply(() => session.seek(this.moveCount), this.speed);
    session.ui = this.#frames[next - 1]?.ui ?? puzzle.input.initialUi;
    this.#events.emit({ type: "changed" });
  }
}
