// For what is slow to paint and the same in every frame: it is painted once, aside, and from then on copied.
import { memoizeLast } from "../../core/scene/memoize.ts";
import type { Bounds } from "./path-bounds.ts";

type Context = CanvasRenderingContext2D;

const stamps = new WeakMap<Context, ReturnType<typeof memoizeLast<HTMLCanvasElement>>>();

/**
 * Does what `work` would, given that it keeps within the whole pixels of `bounds` and depends on nothing but `key` and
 * the context's transform. A canvas remembers its last stamp only.
 */
export function stamp(context: Context, bounds: Bounds, key: unknown, work: (aside: Context) => void): void {
  const [left, top] = [Math.max(0, bounds.left), Math.max(0, bounds.top)];
  const width = Math.min(context.canvas.width, bounds.right) - left;
  const height = Math.min(context.canvas.height, bounds.bottom) - top;
  if (width <= 0 || height <= 0) return;
  const { a, b, c, d, e, f } = context.getTransform();
  const last = stamps.get(context) ?? memoizeLast();
  stamps.set(context, last);
  const picture = last([key, a, b, c, d, e, f, width, height], () => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.addEventListener("contextlost", () => stamps.delete(context));
    const aside = canvas.getContext("2d");
    aside?.setTransform(a, b, c, d, e - left, f - top);
    if (aside) work(aside);
    return canvas;
  });
  context.resetTransform();
  context.drawImage(picture, left, top);
  context.setTransform(a, b, c, d, e, f);
}
