// Works out where each Hexagons tile is drawn and what colour it has. The picture and the terminal view share it.

import type { Values } from "../../../core/contract/settings.ts";
import type { Frame } from "../../../core/contract/view.ts";
import { lighter } from "../../../core/scene/colour.ts";
import { interpolate, type Point } from "../../../core/util/geometry.ts";
import { hexCentreOf, stepOf } from "../geometry.ts";
import type { HexagonsUiState } from "../input.ts";
import type { HexagonsState } from "../moves.ts";
import { tileColour } from "../settings.ts";

type FrameParts = Pick<Frame<HexagonsState, HexagonsUiState>, "motion" | "ui">;

/** Returns the point at which the tile on a cell is drawn, allowing for a slide or a drag in progress. */
export function drawnPositionOf(state: HexagonsState, cell: number, { motion, ui }: FrameParts): Point {
  const centre = hexCentreOf(state.layout, cell);
  if (motion && motion.from.tiles[cell] !== state.tiles[cell]) {
    return interpolate(
      hexCentreOf(state.layout, motion.from.tiles.indexOf(state.tiles[cell])),
      centre,
      motion.progress,
    );
  }
  if (!ui?.drag?.cells.includes(cell)) return centre;
  const step = stepOf(ui.drag.direction);
  return interpolate(centre, { x: centre.x + step.x, y: centre.y + step.y }, ui.drag.share);
}

/** Returns a tile's colour. Its shade alternates with the row where it belongs, so that order is easy to see. */
export function faceColourOf({ layout, tiles }: HexagonsState, cell: number, settings: Values): string {
  return lighter(tileColour.of(settings), layout.places[tiles[cell] - 1].row % 2 === 0 ? 0 : 0.42);
}
