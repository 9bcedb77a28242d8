// Labels the cells that a message names as `x,y`. A board has no axes, so without the tags a player would have to count
// rows and columns to follow a hint.
import type { Camera } from "../core/scene/camera.ts";
import { group, label, ORIGIN, rect, type Scene } from "../core/scene/shapes.ts";
import type { Theme } from "../core/scene/theme.ts";
import { NO_CELL, parseCellName, pointOf } from "../core/util/grid.ts";

/** These sizes are in pixels, and do not change with the zoom. */
const TAG = { fontSize: 11, letterWidth: 6, height: 14 };

/** Returns the scene with a tag on the lower edge of each cell that the message names. */
export function withNameTags(scene: Scene, message: string, camera: Camera, { ink, page }: Theme): Scene {
  const tags = [...new Set(message.match(/\b\d+,(?:0|[1-9]\d*)\b/g))].flatMap((name) => {
    const cell = parseCellName(camera.board, name);
    if (cell === NO_CELL) return [];
    const { x, y } = pointOf(camera.board, cell);
    const edge = camera.toPixel({ x: x + 0.5, y: y + 1 });
    const width = TAG.letterWidth * (name.length + 1);
    return group(edge, [
      rect(-width / 2, -TAG.height / 2, width, TAG.height, TAG.height / 2, { fill: ink }),
      label(ORIGIN, name, TAG.fontSize, page),
    ]);
  });
  return { ...scene, shapes: [...scene.shapes, ...tags] };
}
