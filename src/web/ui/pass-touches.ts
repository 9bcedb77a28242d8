// Passes the touches on an empty part of the page to the board, which then captures the finger. A thumb that rests under
// the board can thus swipe or look round.
import type { BoardRef } from "./board.tsx";

const isOnEmptyPart = ({ target, currentTarget }: Event): boolean => target === currentTarget;

/** Returns the listeners for an element. Touches on its children are left alone. */
export const passTouchesTo = (board: BoardRef) => ({
  onPointerDown(event: PointerEvent): void {
    // A board that scrolls gets no such touch, as it could land on a cell that is out of sight.
    if (isOnEmptyPart(event) && event.pointerType === "touch" && board.camera.peek()?.isFitted)
      board.mounted.peek()?.canvas.dispatchEvent(new PointerEvent("pointerdown", event));
  },
  onTouchMove(event: TouchEvent): void {
    // Chromium would take the swipe for a fling, and ignore the next tap.
    if (isOnEmptyPart(event) && event.cancelable) event.preventDefault();
  },
});
