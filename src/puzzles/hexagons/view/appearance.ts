// Where each tile is and how it looks, in pictures and in characters alike.
import { between, type Point } from "../../../core/geometry.ts";
import { lighter } from "../../../core/scene/colour.ts";
import type { Values } from "../../../core/settings.ts";
import type { Frame } from "../../../core/view.ts";
import { centreOf, stepOf } from "../geometry.ts";
import type { HexagonsHand } from "../input.ts";
import type { HexagonsState } from "../moves.ts";
import { tileColour } from "../settings.ts";

type FrameParts = Pick<Frame<HexagonsState, HexagonsHand>, "motion" | "hand">;

/** Where the tile that stands on a cell is drawn, in mid-slide or mid-drag. */
export function drawnPositionOf(state: HexagonsState, cell: number, { motion, hand }: FrameParts): Point {
  const centre = centreOf(state.layout, cell);
  if (motion && motion.from.tiles[cell] !== state.tiles[cell]) {
    return between(centreOf(state.layout, motion.from.tiles.indexOf(state.tiles[cell])), centre, motion.progress);
  }
  if (!hand?.drag?.cells.includes(cell)) return centre;
  const step = stepOf(hand.drag.direction);
  return between(centre, { x: centre.x + step.x, y: centre.y + step.y }, hand.drag.share);
}

/** Rows alternate in shade by where a tile belongs, so that order shows at a glance. */
export function faceColourOf({ layout, tiles }: HexagonsState, cell: number, settings: Values): string {
  return lighter(tileColour.of(settings), layout.places[tiles[cell] - 1].row % 2 === 0 ? 0 : 0.42);
}
