// Much of the work of a move is the page's: its figures, words and buttons. The player is looking at the board.
import { options } from "preact";
import { inNextFrame } from "../../board/frame.ts";

let isHolding = false;
let held: (() => void) | undefined;

options.debounceRendering = (render) =>
  queueMicrotask(() => {
    if (isHolding) held = render;
    else render();
  });

function release(): void {
  const render = held;
  isHolding = false;
  held = undefined;
  render?.();
}

// Input must meet a page that is up to date, and a hidden page has no next frame.
for (const type of ["keydown", "pointerdown", "visibilitychange"]) addEventListener(type, release, { capture: true });

/** Leaves the coming frame to the canvases. The rest of the page follows right after it. */
export function paintBoardFirst(): void {
  if (document.hidden) return;
  isHolding = true;
  inNextFrame("paint", () => setTimeout(release));
}
