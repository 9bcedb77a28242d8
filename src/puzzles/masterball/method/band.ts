// Reads one band of the ball for the human method: its pieces, the order that they must get, and its rows. A row is a
// run of north pieces that are already in that order.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { type BallShape, colourOf, flippedOf, pieceOf } from "../level.ts";
import { type MasterballState, ringOf } from "../state.ts";
import type { BandRings } from "./sequences.ts";

/** A band that is not finished. In plain mode its pieces are all read as being the right way up. */
export interface Band {
  readonly shape: BallShape;
  readonly rings: BandRings;
  readonly north: readonly number[];
  readonly south: readonly number[];
  /** The pieces of a finished ring, which both rings must match. The first band of an even ball has none. */
  readonly guide: readonly number[] | undefined;
}

/** A run of north pieces that are in order. It starts at a wedge, and runs towards higher wedges. */
export interface BandRow {
  readonly start: number;
  readonly length: number;
  /** The cyclic order that the row follows. It is missing if any order of different colours will do. */
  readonly order: readonly number[] | undefined;
}

/** Reads a ring as a circle, so that any whole number is an index. */
export const around = (ring: readonly number[], wedge: number): number => ring[modulo(wedge, ring.length)];

export const isSameRing = (one: readonly number[], other: readonly number[]): boolean =>
  one.every((piece, wedge) => piece === other[wedge]);

/** Returns the ring's pieces, without their way up if that does not matter. */
export const readRing = (state: MasterballState, ring: number): number[] =>
  Array.from(ringOf(state, ring), (piece) => (state.orient ? piece : pieceOf(colourOf(piece), 0)));

/** Returns what a piece becomes when it crosses the equator. */
export const crossed = ({ orient }: BallShape, piece: number): number => (orient ? piece ^ 1 : piece);

/** Returns the solved ring of orient mode that starts with this piece. */
export const orderedRing = ({ wedges }: BallShape, first: number): number[] =>
  range(wedges).map((wedge) =>
    pieceOf(modulo(colourOf(first) + (flippedOf(first) ? -wedge : wedge), wedges), flippedOf(first)),
  );

/** Returns whether a ring could be part of a solved ball. */
export const isInOrder = (shape: BallShape, ring: readonly number[]): boolean =>
  shape.orient ? isSameRing(ring, orderedRing(shape, ring[0])) : new Set(ring).size === shape.wedges;

/** The length of a complete row. It leaves two spare places, except on a ball of two wedges, which needs none. */
export const fullRowLength = ({ wedges }: BallShape): number => Math.max(2, wedges - 2);

/** Lists the orders that the band may get. Without a guide in orient mode, the one with numbers in the north is first. */
export function ordersOf({ shape, guide }: Band): (readonly number[] | undefined)[] {
  if (guide) return [guide];
  return shape.orient ? [0, 1].map((flipped) => orderedRing(shape, pieceOf(0, flipped))) : [undefined];
}

/** Returns the longest row that starts at each wedge, cut off at the length of a complete row. */
export function rowsIn({ shape, north }: Band, order: BandRow["order"]): BandRow[] {
  return north.map((first, start) => {
    const offset = order?.indexOf(first) ?? 0;
    const pieces: number[] = [];
    while (offset >= 0 && pieces.length < fullRowLength(shape)) {
      const next = around(north, start + pieces.length);
      if (order ? next !== around(order, offset + pieces.length) : pieces.includes(next)) break;
      pieces.push(next);
    }
    return { start, length: pieces.length, order };
  });
}

export const wedgesOfRow = ({ shape }: Band, { start, length }: BandRow): number[] =>
  range(length).map((index) => (start + index) % shape.wedges);

/** Lists the pieces that may stand at a wedge outside the row, as they would be in the north. */
export function wantedAt(band: Band, row: BandRow, wedge: number): readonly number[] {
  const { shape, north } = band;
  const { order, start, length } = row;
  if (order) return length === 0 ? order : [around(order, order.indexOf(north[start]) + wedge - start)];
  const used = wedgesOfRow(band, row).map((own) => north[own]);
  return range(shape.wedges)
    .map((colour) => pieceOf(colour, 0))
    .filter((piece) => !used.includes(piece));
}

/** Returns all the items that share the highest score. */
export function allBest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}
