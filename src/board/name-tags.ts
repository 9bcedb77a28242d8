import type { Camera } from "../core/scene/camera.ts";
import { group, label, ORIGIN, rect, type Scene } from "../core/scene/shapes.ts";
import type { Theme } from "../core/scene/theme.ts";
import { cellNamed, NO_CELL, pointOf } from "../core/util/grid.ts";

/** In pixels, whatever the zoom. */
const TAG = { type: 11, letter: 6, height: 14 };

/** A board has no axes, so each cell that the words call `x,y` wears that name on its lower edge. */
export function withNameTags(scene: Scene, words: string, camera: Camera, { ink, page }: Theme): Scene {
  const tags = [...new Set(words.match(/\b\d+,(?:0|[1-9]\d*)\b/g))].flatMap((name) => {
    const cell = cellNamed(camera.board, name);
    if (cell === NO_CELL) return [];
    const { x, y } = pointOf(camera.board, cell);
    const edge = camera.toPixel({ x: x + 0.5, y: y + 1 });
    const width = TAG.letter * (name.length + 1);
    return group(edge, [
      rect(-width / 2, -TAG.height / 2, width, TAG.height, TAG.height / 2, { fill: ink }),
      label(ORIGIN, name, TAG.type, page),
    ]);
  });
  return { ...scene, shapes: [...scene.shapes, ...tags] };
}
