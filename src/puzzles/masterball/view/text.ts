// Writes the ball as plain text, with a line for each ring and an initial for each colour.

import type { Overlay } from "../../../core/contract/report.ts";
import { range } from "../../../core/util/lists.ts";
import { colourOf, flippedOf } from "../level.ts";
import { readMarks } from "../marks.ts";
import { CLOCKWISE, isTurn } from "../moves.ts";
import { COLOUR_NAMES } from "../settings.ts";
import type { PiecePlace } from "../sphere.ts";
import { type MasterballState, ringOf } from "../state.ts";

/**
 * Returns a function that gives the sign before a piece: `*` if a hint is about it, `+` where that piece goes, an arrow
 * if the hint's next move moves it, and `=` if it is home.
 */
export function signsOf(state: MasterballState, overlay?: Overlay): (place: PiecePlace) => string {
  const { move, isHome, isRinged, isTarget, isMoved } = readMarks(state, overlay);
  const way = move && isTurn(move) ? (move.direction === CLOCKWISE ? "→" : "←") : "↕";
  return (place) => (isRinged(place) ? "*" : isTarget(place) ? "+" : isMoved(place) ? way : isHome(place) ? "=" : " ");
}

/** Returns a prime for a piece that is upside down in orient mode, and otherwise a space. */
export const primeOf = ({ orient }: MasterballState, piece: number): string => (orient && flippedOf(piece) ? "'" : " ");

export function text(state: MasterballState, overlay: Overlay = []): string[] {
  const mark = (piece: number) => COLOUR_NAMES[colourOf(piece)][0] + primeOf(state, piece);
  const sign = signsOf(state, overlay);
  return range(state.rings).map((ring) => {
    const row = Array.from(ringOf(state, ring), (piece, wedge) => sign({ wedge, ring }) + mark(piece));
    return row
      .join("")
      .slice(overlay.length > 0 ? 0 : 1)
      .trimEnd();
  });
}
