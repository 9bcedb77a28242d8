// One callback a frame, in which whatever moves goes first, so that each canvas is painted once and up to date.
import { effect } from "@preact/signals";

const waiting = { move: new Set<() => void>(), paint: new Set<() => void>() };
let isRequested = false;

function runFrame(): void {
  try {
    for (const queue of [waiting.move, waiting.paint]) {
      for (const work of [...queue]) if (queue.delete(work)) work();
    }
  } finally {
    isRequested = waiting.move.size + waiting.paint.size > 0;
    if (isRequested) requestAnimationFrame(runFrame);
  }
}

/** Returns a function that calls the work off. */
export function inNextFrame(turn: keyof typeof waiting, work: () => void): () => void {
  waiting[turn].add(work);
  if (!isRequested) requestAnimationFrame(runFrame);
  isRequested = true;
  return () => waiting[turn].delete(work);
}

/** Runs `work` at once, and again in the frame after any signal that it read has changed. Returns what ends that. */
export function everyChangedFrame(work: () => void): () => void {
  let unwatch: () => void;
  let callOff: (() => void) | undefined;
  const run = () => {
    let hasRun = false;
    unwatch = effect(function (this: { dispose(): void }) {
      if (hasRun) {
        this.dispose();
        callOff = inNextFrame("paint", run);
      } else {
        hasRun = true;
        work();
      }
    });
  };
  run();
  return () => {
    unwatch();
    callOff?.();
  };
}
