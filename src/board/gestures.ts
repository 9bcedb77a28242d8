import { isDrag, type Pointer, type Press } from "../core/contract/input.ts";
import { between, distance, minus, type Point } from "../core/util/geometry.ts";

const HOLD_MS = 380;
const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_PIXELS = 12;
/** A notch of a wheel is about 100 pixels, which then zooms by a sixth. A trackpad's pinch reports far less. */
const ZOOM_PER_PIXEL = { wheel: 0.0016, pinch: 0.01 };
const PIXELS_PER_LINE = 33;
/** A trackpad scrolls a little at a time, and this much counts as a notch. */
const PIXELS_PER_NOTCH = 40;
/** A drag that rests this near an edge scrolls the board, by this many pixels a tick. */
const EDGE = { pixels: 28, speed: 7, tickMs: 30 };
const BUTTONS = ["left", "middle", "right"] as const;

/** What gestures act on. Points are in the element's pixels. */
export interface Surface {
  toBoard(pixel: Point): Point;
  /** Returns whether the drag should move the camera instead. */
  pointer(type: Pointer["type"], at: Point, press?: Press): boolean;
  cancel(): void;
  /** Returns whether it takes the wheel from the camera. Between notches, it is given 0. */
  wheel?(at: Point, notch: number, control: boolean): boolean;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

interface Contact {
  readonly id: number;
  readonly pixel: Point;
  readonly time: number;
  press: Press;
  isPanning: boolean;
}

/** Turns an element's pointer events into one press at a time, or into a pinch. Returns a function that stops it. */
export function watchGestures(element: HTMLElement, surface: Surface): () => void {
  const touching = new Map<number, Point>();
  let contact: Contact | undefined;
  let previous: Contact | undefined;
  let edgeTimer: ReturnType<typeof setInterval> | undefined;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  let scrolled = 0;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point =>
    minus({ x: clientX, y: clientY }, element.getBoundingClientRect());

  function release(): void {
    clearTimeout(holdTimer);
    clearInterval(edgeTimer);
    contact = undefined;
  }

  function scrollAtEdge(): void {
    const pixel = contact && touching.get(contact.id);
    if (!contact || !pixel || contact.isPanning || !isDrag(contact.press)) return;
    const push = (at: number, length: number) =>
      EDGE.speed * (Number(at < EDGE.pixels) - Number(at > length - EDGE.pixels));
    const before = surface.toBoard(pixel);
    const by = { x: push(pixel.x, element.clientWidth), y: push(pixel.y, element.clientHeight) };
    if (by.x || by.y) surface.pan(by);
    if (distance(before, surface.toBoard(pixel)) > 0) surface.pointer("move", surface.toBoard(pixel), contact.press);
  }

  function abandon(): void {
    release();
    surface.cancel();
  }

  function down(event: PointerEvent): void {
    const [pixel, button] = [pixelOf(event), BUTTONS[event.button]];
    if (!button) return;
    element.setPointerCapture(event.pointerId);
    if (touching.set(event.pointerId, pixel).size > 1) {
      abandon();
      return;
    }
    const double =
      previous?.press.button === button &&
      event.timeStamp - previous.time < DOUBLE_CLICK_MS &&
      distance(pixel, previous.pixel) < DOUBLE_CLICK_PIXELS;
    const keys = { control: event.ctrlKey || event.metaKey, shift: event.shiftKey };
    const press = {
      at: surface.toBoard(pixel),
      button,
      touch: event.pointerType !== "mouse",
      ...keys,
      double,
      ms: 0,
      pixels: 0,
    };
    contact = { id: event.pointerId, pixel, time: event.timeStamp, press, isPanning: false };
    previous = double ? undefined : contact;
    surface.pointer("down", press.at, press);
    holdTimer = setTimeout(() => {
      if (contact && !isDrag(contact.press)) surface.pointer("hold", press.at, { ...contact.press, ms: HOLD_MS });
      edgeTimer = setInterval(scrollAtEdge, EDGE.tickMs);
    }, HOLD_MS);
  }

  /** The press of the pointer that is down, brought up to date. */
  function track(event: PointerEvent): Contact | undefined {
    if (contact?.id !== event.pointerId) return undefined;
    const pixels = Math.max(contact.press.pixels, distance(pixelOf(event), contact.pixel));
    contact.press = { ...contact.press, ms: event.timeStamp - contact.time, pixels };
    return contact;
  }

  function move(event: PointerEvent): void {
    const [pixel, before] = [pixelOf(event), touching.get(event.pointerId)];
    if (!before) {
      if (touching.size === 0) surface.pointer("move", surface.toBoard(pixel));
      return;
    }
    touching.set(event.pointerId, pixel);
    const other = [...touching].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      surface.pan(minus(between(pixel, other, 0.5), between(before, other, 0.5)));
      surface.zoom(distance(pixel, other) / (distance(before, other) || 1), between(pixel, other, 0.5));
      return;
    }
    const held = track(event);
    if (held && !held.isPanning) held.isPanning = surface.pointer("move", surface.toBoard(pixel), held.press);
    if (!held || held.isPanning) surface.pan(minus(pixel, before));
  }

  function up(event: PointerEvent): void {
    touching.delete(event.pointerId);
    const held = track(event);
    if (!held) return;
    release();
    if (!held.isPanning) surface.pointer("up", surface.toBoard(pixelOf(event)), held.press);
  }

  function cancel({ pointerId }: PointerEvent): void {
    touching.delete(pointerId);
    abandon();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode > 0 ? PIXELS_PER_LINE : 1)));
    const isPinch = event.ctrlKey && Math.abs(pixels) < 50;
    scrolled = Math.sign(scrolled) === Math.sign(pixels) ? scrolled + pixels : pixels;
    const notch = Math.abs(scrolled) >= PIXELS_PER_NOTCH ? Math.sign(scrolled) : 0;
    if (notch !== 0) scrolled = 0;
    surface.pan({ x: -event.deltaX, y: 0 });
    if (!isPinch && surface.wheel?.(surface.toBoard(pixelOf(event)), notch, event.ctrlKey || event.metaKey)) return;
    surface.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL[isPinch ? "pinch" : "wheel"]), pixelOf(event));
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", up, options);
  element.addEventListener("pointercancel", cancel, options);
  element.addEventListener("wheel", wheel, options);
  // The right and middle buttons belong to the puzzle, not to a menu or to scrolling.
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  element.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault(), options);
  return () => {
    release();
    stop.abort();
  };
}
