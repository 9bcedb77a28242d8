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
 * page. Call it at start-up, because the first click comes before the board exists.
 */
export function blockClickThrough(): void {
  let controlClick: TimedPixel | undefined;
  const remember = (event: MouseEvent) => {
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
