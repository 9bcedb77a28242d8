// Recognises gestures in an element's pointer and wheel events: clicks, double clicks, long presses, drags, pinches and
// turns of the wheel. One pointer at a time makes a press, which goes to the puzzle. A second pointer cancels that press,
// and the two then pan and zoom the camera. The buttons of one mouse all belong to one press.
import { HOLD_MS, isDrag, type PointerButton, type PointerInput, type PointerPress } from "../core/contract/input.ts";
import { clamp, distance, interpolate, minus, type Point } from "../core/util/geometry.ts";
import { isDoubleClick } from "./double-click.ts";
import { isMacRightClick } from "./platform.ts";

/** One notch of a wheel reports about 100 pixels, and zooms by a sixth. A pinch on a trackpad reports far fewer pixels. */
const ZOOM_PER_PIXEL = { wheel: 0.0016, pinch: 0.01 };
const PIXELS_PER_LINE = 33;
/** A trackpad scrolls a little at a time. This many pixels of it count as one notch of a wheel. */
const PIXELS_PER_NOTCH = 40;
/** A drag that is held within `pixels` of an edge scrolls the board by `speed` pixels in each tick. */
const EDGE = { pixels: 28, speed: 7, tickMs: 30 };
/** The points of a drag between two frames are passed on only if they are this many pixels apart. */
const SAMPLE_PIXELS = 10;
const BUTTONS = ["left", "middle", "right"] as const;
/** The bit of each button in a pointer event's `buttons`. */
const BUTTON_BITS: Record<PointerButton, number> = { left: 1, right: 2, middle: 4 };

/** Receives the gestures. Each `at` is in board units, and every other point is in the element's pixels. */
interface GestureTarget {
  toBoard(pixel: Point): Point;
  /** Returns true if the rest of this drag should pan the camera. */
  pointer(type: PointerInput["type"], at: Point, press?: PointerPress, isOutside?: boolean): boolean;
  cancel(): void;
  /** Returns true if the wheel should not zoom. `notch` is 1 or -1, or 0 between notches. */
  wheel(at: Point, notch: number, control: boolean): boolean;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

/** A button or finger that is down, with the pixel and the time at which it went down. */
interface Contact {
  readonly id: number;
  readonly pixel: Point;
  readonly time: number;
  press: PointerPress;
  isPanning: boolean;
}

/** Starts to listen on the element. Returns a function that removes the listeners and timers. */
export function watchGestures(element: HTMLElement, target: GestureTarget): () => void {
  const pointersDown = new Map<number, Point>();
  let contact: Contact | undefined;
  let lastClick: Contact | undefined;
  let edgeTimer: ReturnType<typeof setInterval> | undefined;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  let scrolled = 0;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point =>
    minus({ x: clientX, y: clientY }, element.getBoundingClientRect());

  /** Sends an event at a pixel, which lies outside the element if the pointer has left it or is captured. */
  function send(type: PointerInput["type"], pixel: Point, press?: PointerPress): boolean {
    const isOutside = pixel.x < 0 || pixel.y < 0 || pixel.x > element.clientWidth || pixel.y > element.clientHeight;
    return target.pointer(type, target.toBoard(pixel), press, isOutside);
  }

  function endPress(): void {
    clearTimeout(holdTimer);
    clearInterval(edgeTimer);
    contact = undefined;
  }

  function scrollAtEdge(): void {
    const pixel = contact && pointersDown.get(contact.id);
    if (!contact || !pixel || contact.isPanning || !isDrag(contact.press)) return;
    const speedAt = (at: number, length: number) =>
      EDGE.speed * (Number(at < EDGE.pixels) - Number(at > length - EDGE.pixels));
    const before = target.toBoard(pixel);
    const by = { x: speedAt(pixel.x, element.clientWidth), y: speedAt(pixel.y, element.clientHeight) };
    if (by.x || by.y) target.pan(by);
    if (distance(before, target.toBoard(pixel)) > 0) send("move", pixel, contact.press);
  }

  function cancelPress(): void {
    endPress();
    target.cancel();
  }

  function down(event: PointerEvent): void {
    const isRightClick = isMacRightClick(event, navigator.platform);
    const [pixel, button] = [pixelOf(event), isRightClick ? "right" : BUTTONS[event.button]];
    if (!button) return;
    element.setPointerCapture(event.pointerId);
    if (pointersDown.set(event.pointerId, pixel).size > 1) {
      cancelPress();
      return;
    }
    const double = lastClick?.press.button === button && isDoubleClick(lastClick, { pixel, time: event.timeStamp });
    const keys = { control: (event.ctrlKey && !isRightClick) || event.metaKey, shift: event.shiftKey };
    const press = {
      at: target.toBoard(pixel),
      button,
      buttons: [button],
      touch: event.pointerType !== "mouse",
      ...keys,
      double,
      ms: 0,
      pixels: 0,
    };
    contact = { id: event.pointerId, pixel, time: event.timeStamp, press, isPanning: false };
    lastClick = double ? undefined : contact;
    holdTimer = setTimeout(() => {
      edgeTimer = setInterval(scrollAtEdge, EDGE.tickMs);
      if (contact && !isDrag(contact.press)) target.pointer("hold", press.at, { ...contact.press, ms: HOLD_MS });
    }, HOLD_MS);
    target.pointer("down", press.at, press);
  }

  /** Updates the duration and distance of the press, and returns its contact. Events of other pointers are ignored. */
  function updateContact(event: PointerEvent): Contact | undefined {
    if (contact?.id !== event.pointerId) return undefined;
    const pixels = Math.max(contact.press.pixels, distance(pixelOf(event), contact.pixel));
    // A browser reports a second button as a move that names the button. Other moves have a `button` of -1.
    const buttons =
      event.button < 0 ? contact.press.buttons : BUTTONS.filter((button) => event.buttons & BUTTON_BITS[button]);
    contact.press = { ...contact.press, ms: event.timeStamp - contact.time, pixels, buttons };
    return contact;
  }

  /**
   * A browser sends one move for each frame, and keeps the points in between inside that event. Without them, a fast drag
   * on a slow device would cut its corners.
   */
  function moveThroughSamples(event: PointerEvent): void {
    // Only a secure page has this method.
    for (const sample of event.getCoalescedEvents?.().slice(0, -1) ?? []) {
      const before = contact && !contact.isPanning && pointersDown.get(event.pointerId);
      if (before && distance(before, pixelOf(sample)) >= SAMPLE_PIXELS) move(sample);
    }
    move(event);
  }

  function move(event: PointerEvent): void {
    // The release of a button is lost if a menu or another window took the mouse while the button was down.
    if (event.pointerType === "mouse" && event.buttons === 0 && pointersDown.has(event.pointerId)) cancel(event);
    const [pixel, before] = [pixelOf(event), pointersDown.get(event.pointerId)];
    if (!before) {
      if (pointersDown.size === 0) send("move", pixel);
      return;
    }
    pointersDown.set(event.pointerId, pixel);
    const other = [...pointersDown].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      target.pan(minus(interpolate(pixel, other, 0.5), interpolate(before, other, 0.5)));
      target.zoom(distance(pixel, other) / (distance(before, other) || 1), interpolate(pixel, other, 0.5));
      return;
    }
    const held = updateContact(event);
    if (held && !held.isPanning) held.isPanning = send("move", pixel, held.press);
    if (!held || held.isPanning) target.pan(minus(pixel, before));
  }

  function up(event: PointerEvent): void {
    pointersDown.delete(event.pointerId);
    const held = updateContact(event);
    if (!held) return;
    endPress();
    if (!held.isPanning) send("up", pixelOf(event), held.press);
  }

  function leave(event: PointerEvent): void {
    if (event.pointerType === "mouse" && pointersDown.size === 0)
      target.pointer("move", target.toBoard(pixelOf(event)), undefined, true);
  }

  function cancel({ pointerId }: PointerEvent): void {
    pointersDown.delete(pointerId);
    cancelPress();
  }

  /**
   * Keeps the browser from making gestures of its own out of a touch. It would follow a tap with a click, on whichever
   * button the move has just put under the finger. Chromium would also take a swipe for a fling, and ignore the next tap.
   */
  function preventBrowserGesture(event: TouchEvent): void {
    // A board inside another page lets a swipe scroll that page until the board has the focus.
    if (!event.cancelable || getComputedStyle(element).touchAction !== "none") return;
    event.preventDefault();
    // The click would have moved the focus.
    if (event.type === "touchend") element.focus({ preventScroll: true, focusVisible: false });
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode > 0 ? PIXELS_PER_LINE : 1), -120, 120);
    const isPinch = event.ctrlKey && Math.abs(pixels) < 50;
    scrolled = Math.sign(scrolled) === Math.sign(pixels) ? scrolled + pixels : pixels;
    const notch = Math.abs(scrolled) >= PIXELS_PER_NOTCH ? Math.sign(scrolled) : 0;
    if (notch !== 0) scrolled = 0;
    target.pan({ x: -event.deltaX, y: 0 });
    if (!isPinch && target.wheel(target.toBoard(pixelOf(event)), notch, event.ctrlKey || event.metaKey)) return;
    target.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL[isPinch ? "pinch" : "wheel"]), pixelOf(event));
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", moveThroughSamples, options);
  element.addEventListener("pointerup", up, options);
  element.addEventListener("pointercancel", cancel, options);
  element.addEventListener("pointerleave", leave, options);
  element.addEventListener("touchmove", preventBrowserGesture, options);
  element.addEventListener("touchend", preventBrowserGesture, options);
  element.addEventListener("wheel", wheel, options);
  // Puzzles use the right and middle buttons, so these must not open a menu or start the browser's autoscroll.
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  element.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault(), options);
  return () => {
    endPress();
    stop.abort();
  };
}
