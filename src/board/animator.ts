// Animates one move at a time. In each frame it works out how far the move has come, on a sine curve that slows down
// towards the end. The camera glides to its new centre in the same time.
import { interpolate, type Point } from "../core/util/geometry.ts";
import type { Transition } from "../play/session.ts";
import type { FrameScheduler } from "./frame-scheduler.ts";
import type { AnimatedMove } from "./source.ts";

interface RunningAnimation {
  /** Without a move, only the camera glides. */
  readonly transition?: Transition;
  readonly startMs: number;
  readonly durationMs: number;
  /** The camera's centre before the move. */
  readonly startCentre: Point;
}

export class Animator {
  readonly #frames: FrameScheduler;
  readonly #onChange: (hasMove: boolean) => void;
  #running: RunningAnimation | undefined;
  /** The eased share of the duration that has passed, from 0 to 1. */
  #eased = 0;

  /** `onChange` is called whenever the board needs to be painted again. `hasMove` is false if only the camera glides. */
  constructor(frames: FrameScheduler, onChange: (hasMove: boolean) => void) {
    this.#frames = frames;
    this.#onChange = onChange;
  }

  /** The move that is being animated, if there is one. */
  get move(): AnimatedMove | undefined {
    const transition = this.#running?.transition;
    if (!transition) return undefined;
    const [from, to] = transition.progressRange;
    return { transition, progress: from + (to - from) * this.#eased };
  }

  /** Returns where the camera's centre is in this frame, on its way to `target`. */
  centreTowards(target: Point): Point {
    return this.#running ? interpolate(this.#running.startCentre, target, this.#eased) : target;
  }

  /** Replaces the running animation. `fullDurationMs` is for whole moves: a part that a drag has shown is left out. */
  start(transition: Transition, fullDurationMs: number, startCentre: Point): void {
    const [from, to] = transition.progressRange;
    const durationMs = fullDurationMs * Math.abs(to - from);
    this.#running = { transition, startMs: performance.now(), durationMs, startCentre };
    this.#advance();
  }

  /** Lets the camera glide from `startCentre` without a move. It replaces the running animation. */
  glide(durationMs: number, startCentre: Point): void {
    this.stop();
    this.#running = { startMs: performance.now(), durationMs, startCentre };
    this.#advance();
  }

  /** Skips to the end of the running animation. */
  stop(): void {
    if (!this.#running) return;
    const { transition } = this.#running;
    this.#running = undefined;
    this.#frames.cancel(this.#advance);
    this.#onChange(transition !== undefined);
  }

  readonly #advance = (): void => {
    if (!this.#running) return;
    const share = (performance.now() - this.#running.startMs) / this.#running.durationMs;
    // A duration of 0 can make the share NaN, which must end the animation too.
    if (share < 1) {
      this.#eased = Math.sin((share * Math.PI) / 2);
      this.#frames.schedule("animate", this.#advance);
      this.#onChange(this.#running.transition !== undefined);
    } else this.stop();
  };
}
