// Describes a ball by its links, which are pairs of pieces that belong together. The solver's hash keys, its count of
// broken links and its networks' inputs are all computed from them.
//
// A "feature" is a kind of link together with the two spots that its pieces are on. Features do not say which colour is
// which, so every solved ball has the same features.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";

/** Two pieces that belong together. */
export interface PieceLink {
  readonly kind: string;
  readonly pieces: readonly [number, number];
  /** Whether swapping the two pieces gives the same feature. */
  readonly isMutual?: boolean;
  /** Whether the other links already identify a state, so that a key can skip this one. It still helps heuristics. */
  readonly isImplied?: boolean;
}

/**
 * Links each piece to the next in its ring. Southern rings are linked backwards, so that a ball has the same links when
 * it is upside down.
 */
export const ringLinks = (wedges: number, band: number): PieceLink[] =>
  range(2 * wedges).map((spot) => {
    const next = spot < wedges ? (spot + 1) % wedges : wedges + modulo(spot - 1, wedges);
    return { kind: `next ${band}`, pieces: [2 * wedges * band + spot, 2 * wedges * band + next], isImplied: band > 0 };
  });

/** Links the pieces of each colour, both within a band and between this band and the previous one. */
export function wedgeLinks({ wedges, orient }: BallShape, band: number): PieceLink[] {
  return range(wedges).flatMap((wedge): PieceLink[] => {
    const piece = (inBand: number, side: number) => (2 * inBand + side) * wedges + wedge;
    const across = range(band > 0 ? 4 : 0).map((sides): PieceLink => {
      const [outer, inner] = [sides >> 1, sides & 1];
      const kind = orient && outer !== inner ? "opposite" : "beside";
      return {
        kind: `${kind} ${band}`,
        pieces: [piece(band - 1, outer), piece(band, inner)],
        isImplied: kind === "opposite",
      };
    });
    const pieces = [piece(band, 0), piece(band, 1)] as const;
    return [{ kind: `twin ${band}`, pieces, isMutual: true, isImplied: band > 0 }, ...across];
  });
}
