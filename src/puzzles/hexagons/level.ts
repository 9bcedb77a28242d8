// The data of a Hexagons level, its validation, and the solved and opening positions of each board.
import * as z from "zod/mini";
import { requireWithin } from "../../core/util/limits.ts";
import { range } from "../../core/util/lists.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { type HexagonsShape, layoutOf } from "./layout.ts";

export const LARGEST_SIDE = 30;

/** A Hexagons level: the shape of the board, and where each tile is. */
export interface HexagonsLevel extends HexagonsShape {
  /** The contents of the cells, in reading order. Tiles count from 1. The spaces are 0 and, with corners, -1. */
  readonly tiles: readonly number[];
}

export const shapeOf = ({ corners, sizeX, sizeY }: HexagonsShape): HexagonsShape => ({ corners, sizeX, sizeY });

/** Returns the numbers that stand for the spaces. A board of one cell has room for only one space. */
export const spacesOf = (shape: HexagonsShape): number[] =>
  shape.corners && layoutOf(shape).places.length > 1 ? [-1, 0] : [0];

export const tileCount = (shape: HexagonsShape): number => layoutOf(shape).places.length - spacesOf(shape).length;

const tilesInOrder = (shape: HexagonsShape): number[] => range(tileCount(shape)).map((index) => index + 1);

/** Returns the solved position: the tiles in order, and then the spaces. */
export const solved = (shape: HexagonsShape): HexagonsLevel => ({
  ...shapeOf(shape),
  tiles: [...tilesInOrder(shape), ...spacesOf(shape)],
});

/** The opening positions of the boards with corners on which the usual opening would be unsolvable. */
const SPECIAL_OPENINGS: Readonly<Record<string, readonly number[]>> = {
  "2x2": [-1, 0, 4, 3, 1, 5, 2],
  "1x3": [-1, 0, 1, 5, 4, 2, 6, 3, 7],
};

/**
 * Makes the opening position that xhexagons shows for a board.
 *
 * @param shape - The size of the board, and whether it has corners.
 * @returns The level. The spaces come first, so it is not solved.
 * @example
 * ```ts
 * const level = cleared({ corners: true, sizeX: 3, sizeY: 3 });
 * ```
 */
export function cleared(shape: HexagonsShape): HexagonsLevel {
  const special = shape.corners ? SPECIAL_OPENINGS[`${shape.sizeX}x${shape.sizeY}`] : undefined;
  return { ...shapeOf(shape), tiles: special ?? [...spacesOf(shape), ...tilesInOrder(shape)] };
}

const schema = z.object({ corners: z.boolean(), sizeX: z.number(), sizeY: z.number(), tiles: z.array(z.number()) });

/** Validates a level. `lines` gives the line of the file that each tile came from, for error messages. */
export function checkLevel(data: unknown, lines: readonly number[] = []): HexagonsLevel {
  const level = parseWithSchema(schema, data, "the level");
  requireWithin("sizeX", level.sizeX, 1, LARGEST_SIDE);
  requireWithin("sizeY", level.sizeY, 1, LARGEST_SIDE);
  const cells = layoutOf(level).places.length;
  if (level.tiles.length !== cells) throwInputError(`the board has ${cells} cells, not ${level.tiles.length}`);
  const [least, most] = [spacesOf(level)[0], tileCount(level)];
  const seen = new Set<number>();
  for (const [cell, tile] of level.tiles.entries()) {
    requireWithin("a tile", tile, least, most, lines[cell]);
    if (seen.has(tile)) throwInputError(`${tile > 0 ? "tile" : "space"} ${tile} appears twice`, lines[cell]);
    seen.add(tile);
  }
  return level;
}
