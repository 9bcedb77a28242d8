// Keeps a canvas showing what a drawing function returns. It paints again when it is asked to, when the canvas changes
// size, when the font arrives, and when the browser has discarded the canvas's pixels. Boards, previews and gauges all
// use it.
import type { Scene } from "../../core/scene/shapes.ts";
import { type Box, minus, type Point, type Size } from "../../core/util/geometry.ts";
import { FrameScheduler } from "../frame-scheduler.ts";
import { type CanvasFont, CanvasPainter, DEFAULT_FONT } from "./painter.ts";

/** Where a camera has put a scene. Two scenes with the same content and `zoom` differ only by a shift. */
export interface ScenePlacement {
  /** The pixel of the scene's origin. It must lie on a whole pixel of the screen. */
  readonly origin: Point;
  readonly zoom: number;
}

/** Returns the scene for a canvas of that size in CSS pixels. With `area`, shapes outside that area may be left out. */
export type DrawScene = (viewport: Size, area?: Box) => Scene;

export class Renderer {
  /** A font in place of the default one. It applies from the next painting on. */
  font: CanvasFont | undefined;
  readonly #painter: CanvasPainter;
  readonly #draw: DrawScene;
  readonly #placementFor: ((viewport: Size) => ScenePlacement) | undefined;
  readonly #frames: FrameScheduler;
  readonly #resizeObserver: ResizeObserver;
  readonly #lifetime = new AbortController();
  #viewport: Size = { width: 0, height: 0 };
  /** The placement of what the canvas shows. It is undefined while the content waits to be painted again. */
  #placement: ScenePlacement | undefined;

  /** `draw` is first called when the canvas has been laid out. Only a scene that a camera moves needs `placementFor`. */
  constructor(
    canvas: HTMLCanvasElement,
    draw: DrawScene,
    frames = new FrameScheduler(),
    placementFor?: (viewport: Size) => ScenePlacement,
  ) {
    this.#placementFor = placementFor;
    const { signal } = this.#lifetime;
    this.#painter = new CanvasPainter(canvas);
    this.#draw = draw;
    this.#frames = frames;
    this.#resizeObserver = new ResizeObserver(([{ contentRect }]) => {
      this.#viewport = { width: contentRect.width, height: contentRect.height };
      this.paintNow();
    });
    this.#resizeObserver.observe(canvas);
    const repaintAll = () => {
      this.#painter.forgetPixels();
      this.paintNow();
    };
    // A phone may take a canvas's memory back while the page is hidden.
    canvas.addEventListener("contextrestored", repaintAll, { signal });
    // Unlike text in the page, a canvas is not repainted when its font arrives. If the font fails, the fallback stays.
    document.fonts.load(DEFAULT_FONT).then(repaintAll, () => undefined);
  }

  /** Paints in the next frame, once however often it is called. */
  invalidate(): void {
    this.#placement = undefined;
    this.invalidatePlacement();
  }

  /** Like `invalidate`, but only the camera has changed. If it has merely panned, most pixels are used again. */
  invalidatePlacement(): void {
    this.#frames.schedule("paint", this.#paintFrame);
  }

  /** Call it when a pan has ended. Otherwise the next change repaints the whole canvas. */
  endPan(): void {
    this.#frames.schedule("paint", this.#finishPan);
  }

  paintNow(): void {
    this.#frames.cancel(this.#paintFrame);
    const viewport = this.#viewport;
    if (!viewport.width || !viewport.height || this.#lifetime.signal.aborted) return;
    this.#placement = this.#placementFor?.(viewport);
    this.#painter.paint(this.#draw(viewport), this.font);
  }

  readonly #paintFrame = (): void => {
    const [before, now] = [this.#placement, this.#placementFor?.(this.#viewport)];
    const drawStrip = (strip: Box) => this.#draw(this.#viewport, strip);
    this.#placement = now;
    const isPan = before && now && before.zoom === now.zoom;
    if (!isPan || !this.#painter.scroll(minus(now.origin, before.origin), drawStrip)) this.paintNow();
  };

  readonly #finishPan = (): void => {
    if (!this.#placement) return;
    this.#paintFrame();
    this.#painter.assumeScene(() => this.#draw(this.#viewport));
  };

  destroy(): void {
    this.#lifetime.abort();
    this.#resizeObserver.disconnect();
    this.#frames.cancel(this.#paintFrame);
    this.#frames.cancel(this.#finishPan);
  }
}
