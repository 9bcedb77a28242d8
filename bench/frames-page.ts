// The part of `frames.ts` that runs in the browser. It is loaded before the app, and needs no help from it. It times the
// frames after each input, and detects a painting of the board by wrapping the canvas's `clearRect`.

export interface FrameTiming {
  /** The milliseconds from the browser's receipt of the input to the end of the frame. */
  readonly sinceInput: number;
  /** The milliseconds for which the frame occupied the main thread, from its first handler on. */
  readonly cost: number;
  /** The board was painted in this frame. */
  readonly isPainted: boolean;
  /** The figures under the board have changed since the input. */
  readonly hasMoved: boolean;
}

const figures = () => document.querySelector("dl")?.textContent;

let paintings = 0;
const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  if (this.canvas.id === "board") paintings++;
  clearRect.apply(this, box);
};

/** Resolves in the first task after the next frame, when that has been laid out and painted, with its start and figures. */
const nextFrame = () =>
  new Promise<{ start: number; shown?: string }>((resolve) =>
    requestAnimationFrame(() => {
      const [start, shown] = [performance.now(), figures()];
      scheduler.postTask(() => resolve({ start, shown }), { priority: "user-blocking" });
    }),
  );

/** If the figures do not change, timing ends after this many frames. */
const FRAMES_FOR_FIGURES = 4;

let mostFrames = Infinity;

/** Limits the frames that are timed after an input. This saves time where the next key cuts the animation short anyway. */
export function limitFrames(frames: number): void {
  mostFrames = frames;
}

async function timeFramesAfter(input: Event): Promise<FrameTiming[]> {
  const [handled, before] = [performance.now(), figures()];
  const frames: FrameTiming[] = [];
  for (let seen = paintings; frames.length < mostFrames; seen = paintings) {
    const { start, shown } = await nextFrame();
    const end = performance.now();
    // The browser handles pointer moves as part of a frame, so their handlers count towards its cost.
    const cost = end - (input.type === "pointermove" ? handled : start);
    const isPainted = paintings > seen;
    frames.push({ sinceInput: end - input.timeStamp, cost, isPainted, hasMoved: shown !== before });
    if (!isPainted && (shown !== before || frames.length >= FRAMES_FOR_FIGURES)) break;
  }
  return frames;
}

/** Logs the frames after an input, once the board is no longer painted. */
async function logFrames(event: Event): Promise<void> {
  if (event.isTrusted && !(event instanceof KeyboardEvent && event.key === "Shift"))
    console.info(JSON.stringify(await timeFramesAfter(event)));
}

/** A steady pan moves this many pixels down and to the right in each frame. At 60 Hz, that is 1,000 pixels a second. */
const PAN_STEP = 12;
const MOST_PAN_FRAMES = 60;

/** Moves the mouse, whose button must be down. These events are made in the page, so that every frame can have one. */
function dragTo(offset: number): void {
  const event = { pointerId: 1, pointerType: "mouse", button: -1, buttons: 4, clientX: offset, clientY: offset };
  document.getElementById("board")?.dispatchEvent(new PointerEvent("pointermove", event));
}

/** Pans to the board's top left corner. */
export const panToCorner = (): void => dragTo(100_000);

/**
 * Pans away from that corner without a pause, until the board ends. Returns the milliseconds from each frame to the next.
 * They include all that the page does, also between frames, and cannot be shorter than the screen's 16.7 ms.
 */
export async function timeSteadyPan(): Promise<number[]> {
  const intervals: number[] = [];
  await nextFrame();
  while (intervals.length < MOST_PAN_FRAMES) {
    const [start, seen] = [performance.now(), paintings];
    dragTo(100_000 - PAN_STEP * (intervals.length + 1));
    await nextFrame();
    if (paintings === seen) break;
    intervals.push(performance.now() - start);
  }
  return intervals;
}

for (const type of ["keydown", "pointermove"]) addEventListener(type, logFrames, { capture: true });
