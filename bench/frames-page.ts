// The browser's half of frames.ts. It watches the page from outside, and is loaded before it.

export interface Frame {
  /** From the browser's receipt of the input to the end of the frame. */
  readonly sinceInput: number;
  /** How long the frame kept the main thread, from its first handler on. */
  readonly cost: number;
  /** Whether the figures under the board are no longer those from before the input. */
  readonly hasMoved: boolean;
}

const figures = () => document.querySelector("dl")?.textContent;

let paintings = 0;
const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  if (this.canvas.id === "board") paintings++;
  clearRect.apply(this, box);
};

/** A frame's start, given in the first task after it: by then it has been laid out, painted and handed over. */
const nextFrame = () =>
  new Promise<number>((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      scheduler.postTask(() => resolve(start), { priority: "user-blocking" });
    }),
  );

let mostFrames = Infinity;

/** To save time, where the next key will cut an animation short. */
export function followAtMost(frames: number): void {
  mostFrames = frames;
}

async function follow(input: Event): Promise<Frame[]> {
  const [handled, before] = [performance.now(), figures()];
  const frames: Frame[] = [];
  for (let seen = paintings; frames.length < mostFrames; seen = paintings) {
    const start = await nextFrame();
    const end = performance.now();
    if (paintings === seen) return frames;
    // A pointer's moves are handled as part of a frame.
    const cost = end - (input.type === "pointermove" ? handled : start);
    frames.push({ sinceInput: end - input.timeStamp, cost, hasMoved: figures() !== before });
  }
  return frames;
}

/** Logs the frames in which the board was painted after an input, once there are no more. */
async function watch(event: Event): Promise<void> {
  if (!(event instanceof KeyboardEvent && event.key === "Shift")) console.info(JSON.stringify(await follow(event)));
}

for (const type of ["keydown", "pointermove"]) addEventListener(type, watch, { capture: true });
