// Names the ball's rings, pieces and moves in the words of hints. Wedges count from 1, as the picture labels them.
import { range } from "../../../core/util/lists.ts";
import { formatList, plural } from "../../../core/util/text.ts";
import { type BallShape, colourOf, flippedOf } from "../level.ts";
import { CLOCKWISE, flippedHalfStart, isTurn, type MasterballMove, moveFields } from "../moves.ts";
import { COLOUR_NAMES } from "../settings.ts";
import type { PiecePlace } from "../sphere.ts";
import { type MasterballState, pieceAt } from "../state.ts";

const ENDINGS = ["th", "st", "nd", "rd"];

/** Returns "1st", "2nd" and so on. A plain number could be mistaken for a wedge's. */
function ordinal(index: number): string {
  const number = index + 1;
  return `${number}${(number > 10 && number < 14 ? undefined : ENDINGS[number % 10]) ?? "th"}`;
}

export function ringName({ rings }: BallShape, ring: number): string {
  if (2 * ring + 1 === rings) return "middle ring";
  const [side, index] = 2 * ring < rings ? (["north", ring] as const) : (["south", rings - 1 - ring] as const);
  if (index === 0) return `${side} cap`;
  return rings <= 5 ? `large ${side} ring` : `${ordinal(index)} ${side} ring`;
}

export const placeName = (shape: BallShape, { wedge, ring }: PiecePlace): string =>
  `wedge ${wedge + 1} of the ${ringName(shape, ring)}`;

export const colourName = (state: MasterballState, { wedge, ring }: PiecePlace): string =>
  COLOUR_NAMES[colourOf(pieceAt(state, wedge, ring))].toLowerCase();

/** Returns words such as "blue piece". In orient mode they also tell a band's two pieces of that colour apart. */
export function pieceName(state: MasterballState, place: PiecePlace): string {
  const name = `${colourName(state, place)} piece`;
  if (!state.orient || 2 * place.ring + 1 === state.rings) return name;
  const isNumbered = flippedOf(pieceAt(state, place.wedge, place.ring)) === Number(2 * place.ring >= state.rings);
  return `${isNumbered ? "numbered" : "blank"} ${name}`;
}

export function halfName({ wedges }: BallShape, move: MasterballMove): string {
  const first = flippedHalfStart(wedges, move);
  const numbers = range(wedges / 2).map((index) => String(((first + index) % wedges) + 1));
  if (wedges === 2) return `wedge ${numbers[0]}`;
  const isRange = wedges > 4 && first <= wedges / 2;
  return `wedges ${isRange ? `${numbers[0]} to ${numbers.at(-1)}` : formatList(numbers)}`;
}

/** Returns how many times the first of these moves is repeated at their start. */
export function repeatsOfFirst(moves: readonly string[]): number {
  const other = moves.findIndex((move) => move !== moves[0]);
  return other < 0 ? moves.length : other;
}

/**
 * Describes a move that is made this many times. A turn's direction is named as it appears in the polar view that shows
 * the ring.
 */
export function describeMove(shape: BallShape, text: string, times = 1): string {
  const move = moveFields(text);
  if (!isTurn(move)) return `flip ${halfName(shape, move)}`;
  const isClockwise = (move.direction === CLOCKWISE) === 2 * move.ring < shape.rings;
  const amount = times > 1 ? ` by ${plural(times, "wedge")}` : "";
  return `turn the ${ringName(shape, move.ring)} ${isClockwise ? "clockwise" : "counterclockwise"}${amount}`;
}

/** Describes a move as the lessons do, with a turn going to the left or to the right on the upright ball. */
export function describeMoveOnBall(shape: BallShape, text: string, times = 1): string {
  const move = moveFields(text);
  if (!isTurn(move)) return describeMove(shape, text);
  const side = move.direction === CLOCKWISE ? "left" : "right";
  return `turn the ${ringName(shape, move.ring)} ${times > 1 ? plural(times, "wedge") : "one wedge"} to the ${side}`;
}
