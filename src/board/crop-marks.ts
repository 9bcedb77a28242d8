// Draws a small arrow at each edge of the viewport beyond which the board continues.
import type { Camera } from "../core/scene/camera.ts";
import { translucent } from "../core/scene/colour.ts";
import { group, path, rect, type Shape } from "../core/scene/shapes.ts";
import type { Theme } from "../core/scene/theme.ts";
import { DIRECTIONS } from "../core/util/grid.ts";

/** Returns the arrows, in pixels. */
export function cropMarks({ viewport: { width, height }, cropped }: Camera, { ink, page }: Theme): Shape[] {
  const arrow = [
    rect(-14, -16, 28, 32, 8, { fill: translucent(ink, 0.6) }),
    path("M9 -5L4 0L9 5", { stroke: page, lineWidth: 2 }),
  ];
  return DIRECTIONS.flatMap(({ x, y }, direction) =>
    cropped[direction]
      ? group({ x: ((1 + x) * width) / 2, y: ((1 + y) * height) / 2 }, arrow, { turn: 90 * direction })
      : [],
  );
}
