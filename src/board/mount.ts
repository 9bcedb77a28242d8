// `mountBoard` puts an interactive board into any element. This file connects the board's parts: gestures go to the
// source or to the camera, the source's events start animations, and a renderer paints the result on a canvas.
//
// All state belongs to one mounted board, and a board listens for input only on its own canvas. It needs no style sheet
// and no id. Any number of boards can therefore share a page, also inside shadow roots. Keys are left to the caller, who
// can name them with `keys.ts`.
import type { Values } from "../core/contract/settings.ts";
import type { Camera } from "../core/scene/camera.ts";
import { ORIGIN, type Shape } from "../core/scene/shapes.ts";
import type { Theme } from "../core/scene/theme.ts";
import { type Box, growBox, minus, type Point, type Size } from "../core/util/geometry.ts";
import { Animator } from "./animator.ts";
import { type CameraConstraints, CameraControl, type CameraTarget, cameraFor } from "./camera-control.ts";
import type { CanvasFont } from "./canvas/painter.ts";
import { PanningRenderer, type PictureFrame } from "./canvas/panning-renderer.ts";
import { FrameScheduler } from "./frame-scheduler.ts";
import { watchGestures } from "./gestures.ts";
import { withNameTags } from "./name-tags.ts";
import { ScrollArrows } from "./scroll-arrows.ts";
import type { BoardEvent, BoardFrame, BoardSource } from "./source.ts";

/** The options that can be changed while a board is mounted. */
interface BoardConfig {
  readonly source: BoardSource;
  readonly theme: Theme;
  /** The puzzle's settings, such as its speed of animation. */
  readonly settings: Values;
  /** A font in place of Fivefold's own. */
  readonly font?: CanvasFont;
}

/** Keeps the zoom that a player has chosen for each size of board. A scale of 0 shows the whole board. */
export interface ZoomMemory {
  get(board: Size): number | undefined;
  set(board: Size, scale: number): void;
}

interface BoardOptions extends BoardConfig {
  readonly zoomMemory?: ZoomMemory;
  /** The zoom and pan to start with, such as those of an earlier board. */
  readonly cameraTarget?: CameraTarget;
  /** Is called each time the board is drawn, with the camera as it will be once any animation has ended. */
  onDraw?(camera: Camera): void;
}

/** The handle that `mountBoard` returns. */
export interface MountedBoard {
  /** It can take the focus. The caller gives it a role and a label. */
  readonly canvas: HTMLCanvasElement;
  readonly cameraControl: CameraControl;
  /** Changes some of the options. A new source starts with a new camera. */
  update(changes: Partial<BoardConfig>): void;
  /** Shows the source's second board in another element, under the same camera. Returns a function that removes it. */
  mountSecondBoard(element: ParentNode): () => void;
  /** Removes the canvases, and with them every listener, timer and frame request. The source is left as it is. */
  destroy(): void;
}

/**
 * Adds a canvas that fills `element`, and keeps it showing the source. The element must get its size from the page's
 * layout, because the canvas has none of its own.
 *
 * @example
 * const board = mountBoard(element, { source: playSource(controller), theme: THEMES.light, settings: {} });
 * board.update({ theme: THEMES.dark });
 * board.destroy();
 */
export const mountBoard = (element: ParentNode, options: BoardOptions): MountedBoard =>
  new CanvasBoard(element, options);

/** A scroll arrow moves the board by this share of the viewport, so that some of the cells that showed stay in sight. */
const SCROLL_SHARE = 0.6;
const SCROLL_MS = 200;
/**
 * Returns how many pixels around an area are drawn with it, because a shape may reach a little beyond its own cell. On a
 * board that is zoomed far out, a mark is a ring of a fixed size, which reaches much further.
 */
const drawingMargin = (scale: number): number => (scale < 8 ? 12 : 0.2 * scale);

function appendCanvas(element: ParentNode): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  // The bitmap follows the size of the box, so the box must not follow the size of the bitmap.
  canvas.style.cssText = `display: block; width: 100%; height: 100%; contain: size; aspect-ratio: auto;
    touch-action: none; user-select: none; -webkit-user-select: none; -webkit-touch-callout: none`;
  element.append(canvas);
  return canvas;
}

class CanvasBoard implements MountedBoard {
  readonly canvas: HTMLCanvasElement;
  readonly cameraControl: CameraControl;
  /** Holds the canvas and the scroll arrows. */
  readonly #container = document.createElement("div");
  readonly #arrows: ScrollArrows;
  readonly #frames = new FrameScheduler();
  readonly #animator = new Animator(this.#frames, (hasMove) => (hasMove ? this.#invalidate() : this.#requestPaint()));
  /** The renderer of each canvas: the board's own, and that of any second board. */
  readonly #renderers = new Map<HTMLCanvasElement, PanningRenderer>();
  readonly #coarsePointer = matchMedia("(pointer: coarse)");
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #options: BoardOptions;
  /** The size of the canvas when it was last drawn. */
  #viewport: Size = { width: 1, height: 1 };
  /** The greatest height that the canvas has had at each width. */
  readonly #fullHeights = new Map<number, number>();
  /** Where the mouse rests on the canvas. */
  #mousePixel: Point | undefined;
  #disconnectSource: () => void;

  constructor(element: ParentNode, options: BoardOptions) {
    this.#options = options;
    this.cameraControl = new CameraControl(
      options.cameraTarget ?? this.#initialTarget(),
      () => this.#constraintsFor(this.#viewport),
      () => this.#requestPaint(),
      (scale) => options.zoomMemory?.set(this.cameraControl.camera.board, scale),
    );
    this.#container.style.cssText = "position: relative; width: 100%; height: 100%";
    element.append(this.#container);
    this.canvas = this.#addCanvas(this.#container, (viewport) => this.#frameOfBoard(viewport));
    this.#arrows = new ScrollArrows(this.#container, (direction) => this.#scroll(direction));
    this.canvas.tabIndex = 0;
    this.#coarsePointer.addEventListener("change", this.#invalidate);
    this.#disconnectSource = this.#connect(options.source);
  }

  update(changes: Partial<BoardConfig>): void {
    if (!this.#renderers.has(this.canvas)) throw new Error("this board has been destroyed");
    const before = this.#options;
    this.#options = { ...before, ...changes };
    const { source, font } = this.#options;
    if (source !== before.source) {
      this.#disconnectSource();
      this.#disconnectSource = this.#connect(source);
      this.#handle({ type: "replaced" });
    }
    for (const renderer of this.#renderers.values()) renderer.font = font;
    this.#invalidate();
  }

  mountSecondBoard(element: ParentNode): () => void {
    const canvas = this.#addCanvas(element, (viewport) =>
      this.#frameOf(viewport, (frame) => this.#options.source.drawSecondBoard?.(frame) ?? []),
    );
    return () => this.#removeCanvas(canvas);
  }

  destroy(): void {
    this.#disconnectSource();
    this.#animator.stop();
    this.#coarsePointer.removeEventListener("change", this.#invalidate);
    for (const canvas of this.#renderers.keys()) this.#removeCanvas(canvas);
    this.#container.remove();
  }

  readonly #invalidate = (): void => {
    for (const renderer of this.#renderers.values()) renderer.invalidate();
  };

  /** Paints again after a change of the camera alone. */
  #requestPaint(): void {
    for (const renderer of this.#renderers.values()) renderer.requestPaint();
  }

  #addCanvas(element: ParentNode, frameFor: (viewport: Size) => PictureFrame): HTMLCanvasElement {
    const canvas = appendCanvas(element);
    const renderer = new PanningRenderer(canvas, this.#frames, frameFor);
    renderer.font = this.#options.font;
    this.#renderers.set(canvas, renderer);
    return canvas;
  }

  #removeCanvas(canvas: HTMLCanvasElement): void {
    this.#renderers.get(canvas)?.destroy();
    this.#renderers.delete(canvas);
    canvas.remove();
  }

  /** Sends gestures to the source and listens to its events. Returns a function that stops both. */
  #connect(source: BoardSource): () => void {
    const { cameraControl } = this;
    const unsubscribe = source.subscribe((event) => this.#handle(event));
    const stopWatching = watchGestures(this.canvas, {
      toBoard: (pixel) => cameraControl.camera.toBoard(pixel),
      pointer: (type, at, press, isOutside) => {
        // A press acts on the position after the last move, so that position must be the one that shows.
        if (type === "down") this.#animator.stop();
        this.#mousePixel = isOutside || press?.touch ? undefined : cameraControl.camera.toPixel(at);
        return source.pointer({ type, at, press, isOutside, viewport: this.#viewport });
      },
      cancel: () => source.cancelGesture(),
      wheel: (at, notch, control) => source.wheel?.(at, notch, control, this.#viewport) ?? false,
      pan: (by) => cameraControl.pan(by),
      zoom: (factor, about) => cameraControl.zoom(factor, about),
    });
    return () => {
      unsubscribe();
      stopWatching();
    };
  }

  #handle(event: BoardEvent): void {
    const { cameraControl } = this;
    if (event.type === "follow") cameraControl.follow(event.point);
    else if (event.type === "show") cameraControl.show(event.area);
    else if (event.type === "replaced") {
      this.#animator.stop();
      cameraControl.moveTo(this.#initialTarget());
    } else if (event.type === "moved") {
      const { points, animation } = event;
      const startCentre = cameraControl.camera.centre;
      for (const point of points) cameraControl.follow(point);
      if (!animation || this.#reducedMotion.matches) this.#animator.stop();
      else this.#animator.start(animation.transition, animation.durationMs(this.#options.settings), startCentre);
    }
    this.#invalidate();
  }

  #initialTarget(): CameraTarget {
    const { source, zoomMemory } = this.#options;
    return { scale: zoomMemory?.get(source.size(this.#viewport)), centre: source.initialCentre?.() };
  }

  #scroll({ x, y }: Point): void {
    const { centre, viewport } = this.cameraControl.camera;
    this.cameraControl.pan({ x: -x * SCROLL_SHARE * viewport.width, y: -y * SCROLL_SHARE * viewport.height });
    if (!this.#reducedMotion.matches) this.#animator.glide(SCROLL_MS, centre);
  }

  #constraintsFor(viewport: Size): CameraConstraints {
    const { source, settings } = this.#options;
    return {
      viewport,
      board: source.size(viewport),
      scales: source.scales,
      isTouchScreen: this.#coarsePointer.matches,
      mayTurn: source.turnsToFit?.of(settings),
      fullHeight: this.#fullHeights.get(viewport.width),
      magnification: typeof settings.magnification === "number" ? settings.magnification : undefined,
    };
  }

  /** Returns the main board's frame, and brings everything else that depends on the camera up to date. */
  #frameOfBoard(viewport: Size): PictureFrame {
    this.#fullHeights.set(viewport.width, Math.max(viewport.height, this.#fullHeights.get(viewport.width) ?? 0));
    this.#viewport = viewport;
    const { source, theme, onDraw } = this.#options;
    const { camera } = this.cameraControl;
    this.#arrows.update(camera.cropped, theme);
    if (this.#mousePixel) source.setMouseAt?.(camera.toBoard(this.#mousePixel));
    onDraw?.(camera);
    return this.#frameOf(viewport, (frame) => source.draw(frame, this.#animator.move), source.messageToTag?.());
  }

  /** Returns the camera of this frame, which may be gliding. */
  #cameraOfFrame(viewport: Size): Camera {
    const { target } = this.cameraControl;
    const constraints = this.#constraintsFor(viewport);
    const centre = this.#animator.centreTowards(cameraFor(constraints, target).centre);
    return cameraFor(constraints, { ...target, centre });
  }

  /** Returns a frame that shows the shapes which `draw` returns, with a tag on each cell that the message names. */
  #frameOf(viewport: Size, draw: (frame: BoardFrame) => Shape[], message = ""): PictureFrame {
    const { theme, settings } = this.#options;
    const camera = this.#cameraOfFrame(viewport);
    const { scale } = camera;
    const shown = { ...viewport, ...minus(ORIGIN, camera.toPixel(ORIGIN)) };
    const extent = camera.toPixelBox({ ...ORIGIN, ...camera.board });
    return {
      zoom: scale,
      shown,
      extent: { ...extent, ...minus(extent, camera.toPixel(ORIGIN)) },
      draw(part: Box) {
        const visible = camera.toBoardBox(growBox({ ...part, ...minus(part, shown) }, drawingMargin(scale)));
        const origin = minus(ORIGIN, part);
        const { shapes } = camera.project(draw({ theme, settings, viewport, visible, scale }), origin);
        return withNameTags({ ...part, shapes }, message, camera, theme, origin);
      },
    };
  }
}
