// The data of a Masterball level, its validation, and the encoding of a piece as a number.
import * as z from "zod/mini";
import { requireWithin } from "../../core/util/limits.ts";
import { range } from "../../core/util/lists.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";

export const MAX_WEDGES = 12;
export const MAX_RINGS = 30;

export interface BallShape {
  /** The number of wedges around the ball, which is even. */
  readonly wedges: number;
  /** The number of rings from pole to pole. */
  readonly rings: number;
  /** In orient mode, a solved ball must also have its wedges in order and all its pieces the same way up. */
  readonly orient: boolean;
}

type WedgeTable = readonly (readonly number[])[];

/** A position of the ball. Ring 0 is the north cap. Seen from the north, wedges run clockwise from 12 o'clock. */
export interface MasterballLevel extends BallShape {
  /** The colour of each piece, indexed by wedge and then by ring. */
  readonly colours: WedgeTable;
  /** Has 1 for each piece that is upside down and 0 for the others, indexed by wedge and then by ring. */
  readonly flipped: WedgeTable;
}

/** A piece is a number: twice its colour, plus 1 when it is upside down. */
export const pieceOf = (colour: number, flipped: number): number => 2 * colour + flipped;
export const colourOf = (piece: number): number => piece >> 1;
export const flippedOf = (piece: number): number => piece & 1;

export const shapeOf = ({ wedges, rings, orient }: BallShape): BallShape => ({ wedges, rings, orient });

export function levelFrom(shape: BallShape, pieceAt: (wedge: number, ring: number) => number): MasterballLevel {
  const pieces = range(shape.wedges).map((wedge) => range(shape.rings).map((ring) => pieceAt(wedge, ring)));
  return {
    ...shapeOf(shape),
    colours: pieces.map((wedge) => wedge.map(colourOf)),
    flipped: pieces.map((wedge) => wedge.map(flippedOf)),
  };
}

/**
 * Makes a solved ball.
 *
 * @param shape - The numbers of wedges and rings, and the mode.
 * @returns The level, with each wedge in its own colour.
 * @example
 * ```ts
 * const level = solved({ wedges: 8, rings: 4, orient: false });
 * ```
 */
export const solved = (shape: BallShape): MasterballLevel => levelFrom(shape, (wedge) => pieceOf(wedge, 0));

export function checkWedges(wedges: number, line?: number): number {
  requireWithin("the number of wedges", wedges, 2, MAX_WEDGES, line);
  return wedges % 2 === 0 ? wedges : throwInputError(`a ball has an even number of wedges, not ${wedges}`, line);
}

const table = z.array(z.array(z.number()));
const schema = z.object({ wedges: z.number(), rings: z.number(), orient: z.boolean(), colours: table, flipped: table });

export function checkLevel(data: unknown): MasterballLevel {
  const level = parseWithSchema(schema, data, "the level");
  const { wedges, rings, colours, flipped } = level;
  checkWedges(wedges);
  requireWithin("the number of rings", rings, 1, MAX_RINGS);
  if ([colours, flipped].some((values) => values.length !== wedges || values.some(({ length }) => length !== rings))) {
    throwInputError(`colours and flipped must each have ${wedges} wedges of ${rings} rings`);
  }
  for (const colour of colours.flat()) requireWithin("a colour", colour, 0, wedges - 1);
  for (const bit of flipped.flat()) requireWithin("flipped", bit, 0, 1);
  return level;
}
