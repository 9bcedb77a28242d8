import { signal } from "@preact/signals";
import type { Scene } from "../../core/scene/shapes.ts";
import type { Size } from "../../core/util/geometry.ts";
import { font } from "../../web/app/settings.ts";
import { everyChangedFrame } from "../frame.ts";
import { FONT, paint } from "./paint.ts";

/** A canvas does not repaint itself when its font arrives, as text in the page does. */
const fontLoaded = signal(false);
document.fonts.load(FONT).then(
  () => {
    fontLoaded.value = true;
  },
  () => undefined,
);

/** Keeps a canvas up to date with a drawing and with its own size, by at most one painting a frame. */
export class Renderer {
  readonly #canvas: HTMLCanvasElement;
  readonly #observer: ResizeObserver;
  #draw: ((viewport: Size) => Scene) | undefined;
  #viewport: Size = { width: 0, height: 0 };
  /** What is on the canvas, and all besides the scene that decided how it looks. */
  #shown: { readonly scene: Scene; readonly display: string } | undefined;
  #stop: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#viewport = { width: contentRect.width, height: contentRect.height };
      this.#start();
    });
    this.#observer.observe(canvas);
    // A phone may take a canvas's memory back while the app is out of sight.
    canvas.addEventListener("contextrestored", () => {
      this.#shown = undefined;
      this.#start();
    });
  }

  show(draw: (viewport: Size) => Scene): void {
    this.#draw = draw;
    this.#start();
  }

  close(): void {
    this.#observer.disconnect();
    this.#stop?.();
  }

  #start(): void {
    const [draw, viewport] = [this.#draw, this.#viewport];
    this.#stop?.();
    if (!draw || !viewport.width || !viewport.height) return;
    this.#stop = everyChangedFrame(() => {
      const [scene, display] = [draw(viewport), JSON.stringify([font.value, fontLoaded.value, devicePixelRatio])];
      paint(this.#canvas, scene, font.value, display === this.#shown?.display ? this.#shown.scene : undefined);
      this.#shown = { scene, display };
    });
  }
}
