// The transforms that take a shape from the units of its group to the pixels of a canvas. A group can only rotate, scale
// evenly and translate, so four numbers are enough to describe one.
import type { Shape } from "../../core/scene/shapes.ts";

export type GroupShape = Extract<Shape, { kind: "group" }>;
export type LeafShape = Exclude<Shape, GroupShape>;

/** A rotation and a scaling, followed by a translation by `x` and `y`. The cosine and sine are multiplied by the scale. */
export interface Transform {
  readonly cosine: number;
  readonly sine: number;
  readonly x: number;
  readonly y: number;
}

export const scaling = (scale: number): Transform => ({ cosine: scale, sine: 0, x: 0, y: 0 });

/** Returns the transform for the members of a group, given the transform that applies to the group itself. */
export function compose({ cosine, sine, x, y }: Transform, inner: Omit<GroupShape, "kind" | "shapes">): Transform {
  const angle = (inner.turn * Math.PI) / 180;
  const innerCosine = angle === 0 ? inner.scale : inner.scale * Math.cos(angle);
  const innerSine = angle === 0 ? 0 : inner.scale * Math.sin(angle);
  return {
    cosine: cosine * innerCosine - sine * innerSine,
    sine: sine * innerCosine + cosine * innerSine,
    x: x + cosine * inner.x - sine * inner.y,
    y: y + sine * inner.x + cosine * inner.y,
  };
}
