// Keeps a canvas showing what a drawing function returns. It paints again when it is asked to, when the canvas changes
// size, when the font arrives, and when the browser has discarded the canvas's pixels. Previews and gauges use
// `SceneRenderer`, and boards use `PanningRenderer`.
import type { Scene } from "../../core/scene/shapes.ts";
import type { Size } from "../../core/util/geometry.ts";
import { FrameScheduler } from "../frame-scheduler.ts";
import { type CanvasFont, CanvasPainter, DEFAULT_FONT } from "./painter.ts";

/** Decides when a canvas is painted. A subclass decides how. */
export abstract class Renderer {
  /** A font in place of the default one. It applies from the next painting on. */
  font: CanvasFont | undefined;
  protected readonly painter: CanvasPainter;
  readonly #frames: FrameScheduler;
  readonly #resizeObserver: ResizeObserver;
  readonly #lifetime = new AbortController();
  #viewport: Size = { width: 0, height: 0 };

  /** The canvas is first painted when it has been laid out. */
  constructor(canvas: HTMLCanvasElement, frames = new FrameScheduler()) {
    const { signal } = this.#lifetime;
    this.painter = new CanvasPainter(canvas);
    this.#frames = frames;
    this.#resizeObserver = new ResizeObserver(([{ contentRect }]) => {
      this.#viewport = { width: contentRect.width, height: contentRect.height };
      this.paintNow();
    });
    this.#resizeObserver.observe(canvas);
    const repaintAll = () => {
      this.forgetPixels();
      this.paintNow();
    };
    // A phone may take a canvas's memory back while the page is hidden.
    canvas.addEventListener("contextrestored", repaintAll, { signal });
    // Unlike text in the page, a canvas is not repainted when its font arrives. If the font fails, the fallback stays.
    document.fonts.load(DEFAULT_FONT).then(repaintAll, () => undefined);
  }

  /** Paints in the next frame, once however often it is called. */
  requestPaint(): void {
    this.#frames.schedule("paint", this.paintNow);
  }

  readonly paintNow = (): void => {
    this.#frames.cancel(this.paintNow);
    const viewport = this.#viewport;
    if (viewport.width && viewport.height && !this.#lifetime.signal.aborted) this.paint(viewport);
  };

  destroy(): void {
    this.#lifetime.abort();
    this.#resizeObserver.disconnect();
    this.#frames.cancel(this.paintNow);
  }

  /** `viewport` is the size of the canvas in CSS pixels. */
  protected abstract paint(viewport: Size): void;

  /** Makes the next painting cover the whole canvas. */
  protected forgetPixels(): void {
    this.painter.forgetPixels();
  }
}

/** Shows a scene that no camera moves, such as a preview. */
export class SceneRenderer extends Renderer {
  readonly #draw: (viewport: Size) => Scene;

  constructor(canvas: HTMLCanvasElement, draw: (viewport: Size) => Scene) {
    super(canvas);
    this.#draw = draw;
  }

  protected paint(viewport: Size): void {
    this.painter.paint(this.#draw(viewport), this.font);
  }
}
