// Computes the bounding box of a shape in the pixels of a canvas. The box may be larger than the shape, but never smaller.
import type { Shape } from "../../core/scene/shapes.ts";
import { type Bounds, emptyBounds, includePoint, pathBounds } from "./path-bounds.ts";
import { memoizeByPath } from "./path-cache.ts";
import { compose, type Transform } from "./transform.ts";

/** Grows the bounds to contain a box, which is given by its centre and half its width and height. */
function includeBox(bounds: Bounds, transform: Transform, x: number, y: number, halfX: number, halfY: number): void {
  const { cosine, sine } = transform;
  includePoint(
    bounds,
    transform.x + cosine * x - sine * y,
    transform.y + sine * x + cosine * y,
    Math.abs(cosine) * halfX + Math.abs(sine) * halfY,
    Math.abs(sine) * halfX + Math.abs(cosine) * halfY,
  );
}

/** Measures shapes, and caches the bounds of their paths. */
export class ShapeMeasurer {
  readonly #boundsOfPath = memoizeByPath(pathBounds);

  boundsOf(shape: Shape, transform: Transform): Bounds {
    const bounds = emptyBounds();
    this.include(bounds, shape, transform);
    return bounds;
  }

  /** Grows the bounds to contain the shape, with its stroke. */
  include(bounds: Bounds, shape: Shape, transform: Transform): void {
    if (shape.kind === "group") {
      const inner = compose(transform, shape);
      for (const member of shape.shapes) this.include(bounds, member, inner);
    } else if (shape.kind === "text") {
      // In any font, a character reaches no further from its middle than the font's size.
      includeBox(bounds, transform, shape.x, shape.y, shape.size * shape.text.length, shape.size);
    } else {
      const line = shape.stroke ? (shape.lineWidth ?? 1) / 2 : 0;
      if (shape.kind === "circle") {
        includeBox(bounds, transform, shape.x, shape.y, shape.radius + line, shape.radius + line);
      } else if (shape.kind === "rect") {
        const [halfX, halfY] = [shape.width / 2, shape.height / 2];
        includeBox(bounds, transform, shape.x + halfX, shape.y + halfY, Math.abs(halfX) + line, Math.abs(halfY) + line);
      } else if (shape.data) {
        const { left, top, right, bottom } = this.#boundsOfPath(shape.data);
        const [halfX, halfY] = [(right - left) / 2, (bottom - top) / 2];
        includeBox(bounds, transform, left + halfX, top + halfY, halfX + line, halfY + line);
      }
    }
  }
}
