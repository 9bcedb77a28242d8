// Caches one drawing that is slow to paint and the same in every frame, such as the shading of a sphere. The
// drawing is painted once on a canvas outside the page, and is copied from there in later frames.
import { memoizeLast } from "../../core/scene/memoize.ts";
import type { Bounds } from "./path-bounds.ts";

type Context = CanvasRenderingContext2D;

export class BitmapCache {
  #last = memoizeLast<HTMLCanvasElement>();

  /**
   * Has the same effect as `paint(context)`. The drawing must stay within `bounds`, which are whole pixels. It must depend
   * on nothing but `key` and the context's transform.
   */
  draw(context: Context, bounds: Bounds, key: unknown, paint: (offscreen: Context) => void): void {
    const [left, top] = [Math.max(0, bounds.left), Math.max(0, bounds.top)];
    const width = Math.min(context.canvas.width, bounds.right) - left;
    const height = Math.min(context.canvas.height, bounds.bottom) - top;
    if (width <= 0 || height <= 0) return;
    const { a, b, c, d, e, f } = context.getTransform();
    const bitmap = this.#last([key, a, b, c, d, e, f, width, height], () => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.addEventListener("contextlost", () => {
        this.#last = memoizeLast();
      });
      const offscreen = canvas.getContext("2d");
      offscreen?.setTransform(a, b, c, d, e - left, f - top);
      if (offscreen) paint(offscreen);
      return canvas;
    });
    context.resetTransform();
    context.drawImage(bitmap, left, top);
    context.setTransform(a, b, c, d, e, f);
  }
}
