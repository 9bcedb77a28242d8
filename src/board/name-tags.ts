// Labels the cells that a message names as `x,y`. A board has no axes, so without the tags a player would have to count
// rows and columns to follow a hint.
import type { Camera } from "../core/scene/camera.ts";
import { group, label, ORIGIN, rect, type Scene } from "../core/scene/shapes.ts";
import type { Theme } from "../core/scene/theme.ts";
import { clamp, minus, type Point, type Size } from "../core/util/geometry.ts";
import { cellAt, cellName, centreOf, NO_CELL, parseCellName } from "../core/util/grid.ts";

/**
 * These sizes are in pixels, and do not change with the zoom. A tag would hide much of a small cell, so there it moves
 * down, until it is below the cell or `clearance` from its centre.
 */
const TAG = { fontSize: 11, letterWidth: 6, height: 14, clearance: 16 };

/** Returns the centre of each cell of the board that a message names. */
export const cellsNamedIn = (message: string, board: Size): Point[] =>
  [...new Set(message.match(/\b\d+,(?:0|[1-9]\d*)\b/g))]
    .map((name) => parseCellName(board, name))
    .flatMap((cell) => (cell === NO_CELL ? [] : centreOf(board, cell)));

/** Returns the scene with a tag on the lower edge of each cell that the message names. `origin` is as in `Camera.project`. */
export function withNameTags(
  scene: Scene,
  message: string,
  camera: Camera,
  { ink, page }: Theme,
  origin = camera.toPixel(ORIGIN),
): Scene {
  const shift = minus(camera.toPixel(ORIGIN), origin);
  const tags = cellsNamedIn(message, camera.board).map((centre) => {
    const name = cellName(camera.board, cellAt(camera.board, centre));
    const { x, y } = minus(camera.toPixel(centre), shift);
    const edge = { x, y: y + clamp(TAG.clearance, camera.scale / 2, (camera.scale + TAG.height) / 2) };
    const width = TAG.letterWidth * (name.length + 1);
    return group(edge, [
      rect(-width / 2, -TAG.height / 2, width, TAG.height, TAG.height / 2, { fill: ink }),
      label(ORIGIN, name, TAG.fontSize, page),
    ]);
  });
  return { ...scene, shapes: [...scene.shapes, ...tags] };
}
