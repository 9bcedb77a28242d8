import { modulo } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import type { BallShape } from "../level.ts";

/**
 * Two pieces that belong together. A feature is a kind of link with the two spots that its pieces are on. A state's
 * features say nothing of which colour is which, so all the solved balls have the same ones.
 */
export interface PieceLink {
  readonly kind: string;
  readonly pieces: readonly [number, number];
  /** Whether the two may change places unnoticed. */
  readonly isMutual?: boolean;
  /** Whether the other links already tell a state from all others. It is still a help in judging one. */
  readonly isImplied?: boolean;
}

/** Each piece with the next in its ring. Southern rings count backwards, so a ball upside down has the same links. */
export const ringLinks = (wedges: number, band: number): PieceLink[] =>
  range(2 * wedges).map((spot) => {
    const next = spot < wedges ? (spot + 1) % wedges : wedges + modulo(spot - 1, wedges);
    return { kind: `next ${band}`, pieces: [2 * wedges * band + spot, 2 * wedges * band + next], isImplied: band > 0 };
  });

/** The pieces of one colour, within a band and between it and the band before. */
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
