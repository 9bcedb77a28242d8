// Runs the work of one board in a single `requestAnimationFrame` callback. Animations advance first and canvases are
// painted afterwards, so each canvas is painted at most once a frame and shows the animation's latest state.

type FrameWork = () => void;

export class FrameScheduler {
  readonly #queues = { animate: new Set<FrameWork>(), paint: new Set<FrameWork>() };
  #request: number | undefined;

  /**
   * Runs `work` in the next frame, once however often it is scheduled. A painting that an animation schedules still runs
   * in the animation's own frame.
   */
  schedule(phase: "animate" | "paint", work: FrameWork): void {
    this.#queues[phase].add(work);
    this.#updateRequest();
  }

  cancel(work: FrameWork): void {
    for (const queue of Object.values(this.#queues)) queue.delete(work);
    this.#updateRequest();
  }

  /** Keeps a frame requested for exactly as long as some work is waiting. */
  #updateRequest(): void {
    if (this.#queues.animate.size + this.#queues.paint.size > 0) {
      this.#request ??= requestAnimationFrame(() => this.#runFrame());
    } else if (this.#request !== undefined) {
      cancelAnimationFrame(this.#request);
      this.#request = undefined;
    }
  }

  #runFrame(): void {
    try {
      for (const queue of [this.#queues.animate, this.#queues.paint]) {
        for (const work of [...queue]) if (queue.delete(work)) work();
      }
    } finally {
      // The request is either the one for this frame, which is used up, or one that the work has made.
      if (this.#request !== undefined) cancelAnimationFrame(this.#request);
      this.#request = undefined;
      this.#updateRequest();
    }
  }
}
