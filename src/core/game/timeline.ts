// A game as it happened in time, for watching it. A puzzle gives the frames. This file finds the pointer between two
// frames, and the long pauses.
import { interpolate, type Point } from "../util/geometry.ts";

/** How the board looked from one moment of a game until the next frame. */
export interface TimelineFrame<UiState = unknown> {
  /** The time on the game's clock, in milliseconds. It never falls. */
  readonly ms: number;
  /** How many of the game's moves have been made. */
  readonly moveCount: number;
  /** Where the pointer is, in board units. It is missing if that is not known. */
  readonly pointer?: Point;
  /** True while a button is down. */
  readonly isPressed: boolean;
  /** The UI state with which the view draws what is pressed. */
  readonly ui: UiState;
}

/** A time in which the player made no move. */
export interface LongPause {
  readonly startMs: number;
  readonly endMs: number;
  /** The number of the move that ends the pause, counting from 1. */
  readonly move: number;
}

/**
 * The pointer takes at most this long to get to the next frame, and rests before that. A moving mouse gives a frame
 * several times as often, and a jump from one tap to the next is still slow enough to follow.
 */
const LONGEST_GLIDE_MS = 150;

/**
 * A pause is long if it is several times the player's median time for a move, and at least `leastMs`. These values mark a
 * few pauses in a fast player's expert game, and do not mark every move of a slow player.
 */
const LONG_PAUSE = { leastMs: 1000, timesMedian: 5 };

/** Returns where the pointer is at a time, when the frames before `next` have passed. */
export function pointerAt(frames: readonly TimelineFrame[], next: number, ms: number): Point | undefined {
  const [from, to]: (TimelineFrame | undefined)[] = [frames[next - 1], frames[next]];
  if (!from) return to?.pointer;
  if (!from.pointer || !to?.pointer) return from.pointer;
  const startMs = Math.max(from.ms, to.ms - LONGEST_GLIDE_MS);
  if (ms >= to.ms) return to.pointer;
  return ms <= startMs ? from.pointer : interpolate(from.pointer, to.pointer, (ms - startMs) / (to.ms - startMs));
}

export function findLongPauses(frames: readonly TimelineFrame[]): LongPause[] {
  const moves = frames.filter(({ moveCount }, index) => moveCount > (frames[index - 1]?.moveCount ?? 0));
  const gaps = moves.map(({ ms }, index) => {
    const { ms: startMs, moveCount } = moves[index - 1] ?? { ms: 0, moveCount: 0 };
    return { startMs, endMs: ms, move: moveCount + 1 };
  });
  const lengths = gaps.map(({ startMs, endMs }) => endMs - startMs).sort((a, b) => a - b);
  const leastMs = Math.max(LONG_PAUSE.leastMs, LONG_PAUSE.timesMedian * lengths[(lengths.length - 1) >> 1]);
  return gaps.filter(({ startMs, endMs }) => endMs - startMs >= leastMs);
}
