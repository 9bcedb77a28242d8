// Where the shapes of a scene lie on a canvas.
import type { Shape } from "../../core/scene/shapes.ts";
import { type Bounds, include, pathBounds } from "./path-bounds.ts";
import { remembered } from "./path-cache.ts";

export type Group = Extract<Shape, { kind: "group" }>;
export type Leaf = Exclude<Shape, Group>;

/** From a group's units to pixels: a turn with a scale, as its cosine and sine times that scale, and then a shift. */
export interface Transform {
  readonly cosine: number;
  readonly sine: number;
  readonly x: number;
  readonly y: number;
}

export const scaled = (scale: number): Transform => ({ cosine: scale, sine: 0, x: 0, y: 0 });

export function within({ cosine, sine, x, y }: Transform, inner: Omit<Group, "kind" | "shapes">): Transform {
  const angle = (inner.turn * Math.PI) / 180;
  const along = angle === 0 ? inner.scale : inner.scale * Math.cos(angle);
  const across = angle === 0 ? 0 : inner.scale * Math.sin(angle);
  return {
    cosine: cosine * along - sine * across,
    sine: sine * along + cosine * across,
    x: x + cosine * inner.x - sine * inner.y,
    y: y + sine * inner.x + cosine * inner.y,
  };
}

function includeBox(bounds: Bounds, placing: Transform, x: number, y: number, across: number, down: number): void {
  const { cosine, sine } = placing;
  include(
    bounds,
    placing.x + cosine * x - sine * y,
    placing.y + sine * x + cosine * y,
    Math.abs(cosine) * across + Math.abs(sine) * down,
    Math.abs(sine) * across + Math.abs(cosine) * down,
  );
}

const boundsOfPath = remembered(pathBounds);

/** Grows bounds, in pixels, to hold a shape. */
export function includeShape(bounds: Bounds, shape: Shape, placing: Transform): void {
  if (shape.kind === "group") {
    const inner = within(placing, shape);
    for (const member of shape.shapes) includeShape(bounds, member, inner);
  } else if (shape.kind === "text") {
    // No font's characters reach further than their size from their middle.
    includeBox(bounds, placing, shape.x, shape.y, shape.size * shape.text.length, shape.size);
  } else {
    const line = shape.stroke ? (shape.lineWidth ?? 1) / 2 : 0;
    if (shape.kind === "circle") {
      includeBox(bounds, placing, shape.x, shape.y, shape.radius + line, shape.radius + line);
    } else if (shape.kind === "rect") {
      const [across, down] = [shape.width / 2, shape.height / 2];
      includeBox(bounds, placing, shape.x + across, shape.y + down, Math.abs(across) + line, Math.abs(down) + line);
    } else if (shape.data) {
      const { left, top, right, bottom } = boundsOfPath(shape.data);
      const [across, down] = [(right - left) / 2, (bottom - top) / 2];
      includeBox(bounds, placing, left + across, top + down, across + line, down + line);
    }
  }
}
