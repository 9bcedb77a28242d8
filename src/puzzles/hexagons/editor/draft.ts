// The draft that the Hexagons editor works on: a level in which some tiles may not be placed yet.
import * as z from "zod/mini";
import { swapped } from "../../../core/editor/numbered-pieces.ts";
import { requireWithin } from "../../../core/util/limits.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import { layoutOf } from "../layout.ts";
import { type HexagonsLevel, LARGEST_SIDE, shapeOf, spacesOf, tileCount } from "../level.ts";

/** A draft has the fields of a level, but tiles may be missing and every empty cell is 0. No tile appears twice. */
export type HexagonsDraft = HexagonsLevel;

export const withTiles = (shape: HexagonsLevel, tiles: Iterable<number>): HexagonsDraft => ({
  ...shapeOf(shape),
  tiles: Array.from(tiles, (tile) => Math.max(0, tile)),
});

export function missingTiles(draft: HexagonsDraft): number[] {
  const placed = new Set(draft.tiles);
  return range(tileCount(draft))
    .map((index) => index + 1)
    .filter((tile) => !placed.has(tile));
}

export function levelOf(draft: HexagonsDraft): HexagonsLevel {
  const labels = spacesOf(draft);
  return { ...draft, tiles: draft.tiles.map((tile) => tile || (labels.shift() ?? 0)) };
}

/**
 * Puts a tile on a cell. If the tile is already on the board, the two cells swap their contents. Tile 0 empties the
 * cell; if no tile is missing, it swaps the cell with the next empty one, when there is one.
 */
export function placeTile(draft: HexagonsDraft, cell: number, tile: number): HexagonsDraft {
  const { tiles } = draft;
  const from = tile > 0 ? tiles.indexOf(tile) : missingTiles(draft).length > 0 ? -1 : tiles.indexOf(0, cell);
  return withTiles(draft, from < 0 ? tiles.with(cell, tile) : swapped(tiles, cell, from));
}

const schema = z.object({ corners: z.boolean(), sizeX: z.number(), sizeY: z.number(), tiles: z.array(z.number()) });

export function parseDraft(data: unknown): HexagonsDraft {
  const draft = parseWithSchema(schema, data, "the draft");
  for (const side of [draft.sizeX, draft.sizeY]) requireWithin("a side", side, 1, LARGEST_SIDE);
  const placed = draft.tiles.filter((tile) => requireWithin("a tile", tile, 0, tileCount(draft)) > 0);
  const fits = draft.tiles.length === layoutOf(draft).places.length && new Set(placed).size === placed.length;
  return fits ? draft : throwInputError("the draft's tiles do not fit its board");
}
