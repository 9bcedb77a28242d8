// Keeps a canvas showing what a drawing function returns. It paints again when it is asked to, when the canvas changes
// size, when the font arrives, and when the browser has discarded the canvas's pixels. Boards, previews and gauges all
// use it.
import type { Scene } from "../../core/scene/shapes.ts";
import type { Size } from "../../core/util/geometry.ts";
import { FrameScheduler } from "../frame-scheduler.ts";
import { type CanvasFont, CanvasPainter, DEFAULT_FONT } from "./painter.ts";

export class Renderer {
  /** A font in place of the default one. It applies from the next painting on. */
  font: CanvasFont | undefined;
  readonly #painter: CanvasPainter;
  readonly #draw: (viewport: Size) => Scene;
  readonly #frames: FrameScheduler;
  readonly #resizeObserver: ResizeObserver;
  readonly #lifetime = new AbortController();
  #viewport: Size = { width: 0, height: 0 };

  /** `draw` gets the canvas's size in CSS pixels. It is first called when the canvas has been laid out. */
  constructor(canvas: HTMLCanvasElement, draw: (viewport: Size) => Scene, frames = new FrameScheduler()) {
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
    this.#frames.schedule("paint", this.paintNow);
  }

  readonly paintNow = (): void => {
    this.#frames.cancel(this.paintNow);
    const { width, height } = this.#viewport;
    if (width && height && !this.#lifetime.signal.aborted) this.#painter.paint(this.#draw(this.#viewport), this.font);
  };

  destroy(): void {
    this.#lifetime.abort();
    this.#resizeObserver.disconnect();
    this.#frames.cancel(this.paintNow);
  }
}
