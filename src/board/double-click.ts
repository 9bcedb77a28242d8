// Decides which two presses form a double click, and keeps a double click on a button or link from reaching a board.
import { distance, type Point } from "../core/util/geometry.ts";

const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_PIXELS = 12;

interface TimedPixel {
  readonly pixel: Point;
  readonly time: number;
}

export const isDoubleClick = (first: TimedPixel, second: TimedPixel): boolean =>
  second.time - first.time < DOUBLE_CLICK_MS && distance(first.pixel, second.pixel) < DOUBLE_CLICK_PIXELS;

const timedPixelOf = ({ clientX, clientY, timeStamp }: MouseEvent): TimedPixel => ({
  pixel: { x: clientX, y: clientY },
  time: timeStamp,
});

/**
 * A button or link may put a board in its own place, as the one that ends a pause does. The second press of a double
 * click would then make a move that nobody meant, and could open a mine. This function stops such presses on the whole
 * page. Call it at start-up, because the first click comes before the board exists. After a link, it also keeps
 * the second click from the buttons of the next page, such as one that gives the game away.
 */
export function blockClickThrough(): void {
  let controlClick: TimedPixel | undefined;
  let clickedLink: Element | null = null;
  const remember = (event: MouseEvent) => {
    const hasLeftPage = clickedLink && !clickedLink.isConnected;
    // A click by a key or a script has no position, and its `detail` is 0.
    if (hasLeftPage && event.detail > 0 && controlClick && isDoubleClick(controlClick, timedPixelOf(event))) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    clickedLink = event.target instanceof Element ? event.target.closest("a") : null;
    const isOnControl = event.target instanceof Element && event.target.closest("a, button");
    controlClick = isOnControl ? timedPixelOf(event) : undefined;
  };
  const block = (event: PointerEvent) => {
    const isSecondPress = controlClick && isDoubleClick(controlClick, timedPixelOf(event));
    if (isSecondPress && event.target instanceof HTMLCanvasElement) event.stopPropagation();
  };
  addEventListener("click", remember, { capture: true });
  addEventListener("pointerdown", block, { capture: true });
}
