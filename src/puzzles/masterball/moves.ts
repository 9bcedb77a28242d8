// The move notation of Masterball, which is xmball's: the four numbers "wedge ring direction control". A move is either
// a turn of one ring by one wedge, or a flip of half of the ball along a cut between wedges.
import { quote } from "../../core/util/text.ts";
import type { BallShape } from "./level.ts";

export const CLOCKWISE = 13;
export const COUNTERCLOCKWISE = 23;

/** A move, with the fields that xmball saves. A turn ignores `wedge`, and a flip ignores `ring`. */
export interface MasterballMove {
  readonly wedge: number;
  readonly ring: number;
  /** For a turn, `CLOCKWISE` or `COUNTERCLOCKWISE`. For a flip, the hour towards which the north pole rolls. */
  readonly direction: number;
  /** Whether the whole ball moves. Such a move is not counted. */
  readonly control: boolean;
}

/** For each number of wedges, the direction of a flip along each cut. Adding 6 gives the opposite direction. */
const FLIP_DIRECTIONS: Readonly<Record<number, readonly number[]>> = {
  2: [0],
  4: [0, 3],
  6: [0, 2, 4],
  8: [0, 2, 3, 4],
  10: [0, 1, 2, 4, 5],
  12: [0, 1, 2, 3, 4, 5],
};

/** Lists the flip directions. Entry w rolls the north pole towards the edge where wedge w begins. */
export const flipDirections = (wedges: number): number[] =>
  [0, 6].flatMap((half) => FLIP_DIRECTIONS[wedges].map((direction) => direction + half));

export const isTurn = ({ direction }: MasterballMove): boolean =>
  direction === CLOCKWISE || direction === COUNTERCLOCKWISE;

/** Returns the first wedge of the half that a flip moves. */
export function flippedHalfStart(wedges: number, { wedge, direction }: MasterballMove): number {
  const cut = FLIP_DIRECTIONS[wedges].indexOf(direction % 6);
  return cut <= wedge && wedge < cut + wedges / 2 ? cut : cut + wedges / 2;
}

/** Returns whether two moves have the same effect. They may differ in the fields that their kind ignores. */
export function isSameMove(wedges: number, one: MasterballMove, other: MasterballMove): boolean {
  if (one.control !== other.control || isTurn(one) !== isTurn(other)) return false;
  return isTurn(one)
    ? one.ring === other.ring && one.direction === other.direction
    : flippedHalfStart(wedges, one) === flippedHalfStart(wedges, other);
}

export const moveText = ({ wedge, ring, direction, control }: MasterballMove): string =>
  `${wedge} ${ring} ${direction} ${Number(control)}`;

/** Splits a move into its fields, without checking it. Use `parseMove` for text that may be invalid. */
export function moveFields(text: string): MasterballMove {
  const [wedge, ring, direction, control] = text.split(" ").map(Number);
  return { wedge, ring, direction, control: control !== 0 };
}

/** Parses a move for this ball. If the text is not a valid move, it returns the reason as a string. */
export function parseMove({ wedges, rings }: BallShape, text: string): MasterballMove | string {
  if (!/^-?\d{1,9} -?\d{1,9} \d{1,9} \d{1,9}$/.test(text))
    return `${quote(text)} is not "wedge ring direction control"`;
  const move = moveFields(text);
  const { wedge, ring, direction } = move;
  if (isTurn(move)) return ring >= 0 && ring < rings ? move : `there is no ring ${ring}`;
  if (direction > 11 || !FLIP_DIRECTIONS[wedges].includes(direction % 6)) {
    return `a ball of ${wedges} wedges has no direction ${direction}`;
  }
  return wedge >= 0 && wedge < wedges ? move : `there is no wedge ${wedge}`;
}
