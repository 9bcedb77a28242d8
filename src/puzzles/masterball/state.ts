// The state of a Masterball game, and the test of whether the ball is solved.
import { modulo } from "../../core/util/geometry.ts";
import { type BallShape, colourOf, flippedOf, type MasterballLevel, pieceOf, shapeOf } from "./level.ts";

/** A position in a game of Masterball. */
export interface MasterballState extends BallShape {
  /** The pieces, ring by ring from the north. */
  readonly pieces: Uint8Array;
  /** The number of moves made so far, not counting moves of the whole ball. */
  readonly moves: number;
}

export const pieceAt = ({ pieces, wedges }: MasterballState, wedge: number, ring: number): number =>
  pieces[ring * wedges + wedge];

export const ringOf = ({ pieces, wedges }: MasterballState, ring: number): Uint8Array =>
  pieces.subarray(ring * wedges, (ring + 1) * wedges);

export function startOf(level: MasterballLevel): MasterballState {
  const { wedges, rings, colours, flipped } = level;
  const pieces = new Uint8Array(wedges * rings).map((_, index) => {
    const [wedge, ring] = [index % wedges, Math.floor(index / wedges)];
    return pieceOf(colours[wedge][ring], flipped[wedge][ring]);
  });
  return { ...shapeOf(level), pieces, moves: 0 };
}

/** Returns a text that is the same for two positions of a ball exactly if they look the same. */
export const appearanceKey = ({ pieces, orient }: MasterballState): string =>
  (orient ? pieces : pieces.map(colourOf)).join();

export function isSolved({ pieces, wedges, orient }: MasterballState): boolean {
  if (!orient) return pieces.every((piece, index) => colourOf(piece) === colourOf(pieces[index % wedges]));
  const [first, flipped] = [colourOf(pieces[0]), flippedOf(pieces[0])];
  return pieces.every((piece, index) => piece === pieceOf(modulo(first + (flipped ? -index : index), wedges), flipped));
}
