// Lets a move appear on the board before the rest of the page is updated. The player is looking at the board, but much of
// the work after a move is Preact's rendering of figures, messages and buttons. That rendering is therefore postponed until
// just after the frame that paints the board.
import { options } from "preact";

let isPostponing = false;
let postponedRender: (() => void) | undefined;

function resumeRendering(): void {
  const render = postponedRender;
  isPostponing = false;
  postponedRender = undefined;
  render?.();
}

/** Takes over the scheduling of Preact's rendering. The app calls it once, at start-up. */
export function installBoardFirstRendering(): void {
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      if (isPostponing) postponedRender = render;
      else render();
    });
  // Input must reach a page that is up to date, and a hidden page gets no next frame.
  for (const type of ["keydown", "pointerdown", "visibilitychange"])
    addEventListener(type, resumeRendering, { capture: true });
}

/** Postpones Preact's rendering until the next frame has been painted. */
export function paintBoardFirst(): void {
  if (document.hidden) return;
  isPostponing = true;
  requestAnimationFrame(() => setTimeout(resumeRendering));
}
