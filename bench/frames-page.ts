// The browser's half of frames.ts. It watches the page from outside, and is loaded before it.

export interface Frame {
  /** From the browser's receipt of the input to the end of the frame. */
  readonly sinceInput: number;
  /** How long the frame kept the main thread, from its first handler on. */
  readonly cost: number;
  /** Whether the frame has the board painted. */
  readonly isPainted: boolean;
  /** Whether its figures under the board are no longer those from before the input. */
  readonly hasMoved: boolean;
}

const figures = () => document.querySelector("dl")?.textContent;

let paintings = 0;
const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  if (this.canvas.id === "board") paintings++;
  clearRect.apply(this, box);
};

/** A frame's start and figures, given in the first task after it: by then it has been laid out, painted and handed over. */
const nextFrame = () =>
  new Promise<{ start: number; shown?: string }>((resolve) =>
    requestAnimationFrame(() => {
      const [start, shown] = [performance.now(), figures()];
      scheduler.postTask(() => resolve({ start, shown }), { priority: "user-blocking" });
    }),
  );

/** How long figures that have not changed are waited for. */
const FRAMES_FOR_FIGURES = 4;

let mostFrames = Infinity;

/** To save time, where the next key will cut an animation short. */
export function followAtMost(frames: number): void {
  mostFrames = frames;
}

async function follow(input: Event): Promise<Frame[]> {
  const [handled, before] = [performance.now(), figures()];
  const frames: Frame[] = [];
  for (let seen = paintings; frames.length < mostFrames; seen = paintings) {
    const { start, shown } = await nextFrame();
    const end = performance.now();
    // A pointer's moves are handled as part of a frame.
    const cost = end - (input.type === "pointermove" ? handled : start);
    const isPainted = paintings > seen;
    frames.push({ sinceInput: end - input.timeStamp, cost, isPainted, hasMoved: shown !== before });
    if (!isPainted && (shown !== before || frames.length >= FRAMES_FOR_FIGURES)) break;
  }
  return frames;
}

/** Logs the frames after an input, once the board is no longer painted. */
async function watch(event: Event): Promise<void> {
  if (!(event instanceof KeyboardEvent && event.key === "Shift")) console.info(JSON.stringify(await follow(event)));
}

for (const type of ["keydown", "pointermove"]) addEventListener(type, watch, { capture: true });
