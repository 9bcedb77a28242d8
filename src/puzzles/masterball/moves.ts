import { quote } from "../../core/words.ts";
import type { BallShape } from "./level.ts";

export const CLOCKWISE = 13;
export const COUNTERCLOCKWISE = 23;

/** As xmball saves it. A turn ignores `wedge`, and a flip ignores `ring`. */
export interface MasterballMove {
  readonly wedge: number;
  readonly ring: number;
  /** A turn, or for a flip the hour of the clock towards which the north pole rolls. */
  readonly direction: number;
  /** Moves the whole ball, which does not count. */
  readonly control: boolean;
}

/** By the number of wedges, the direction that rolls along each cut. Six more rolls the other way. */
const FLIP_DIRECTIONS: Readonly<Record<number, readonly number[]>> = {
  2: [0],
  4: [0, 3],
  6: [0, 2, 4],
  8: [0, 2, 3, 4],
  10: [0, 1, 2, 4, 5],
  12: [0, 1, 2, 3, 4, 5],
};

/** Entry w is the flip that rolls the north pole towards the edge where wedge w begins. */
export const flipDirections = (wedges: number): number[] =>
  [0, 6].flatMap((half) => FLIP_DIRECTIONS[wedges].map((direction) => direction + half));

export const isTurn = ({ direction }: MasterballMove): boolean =>
  direction === CLOCKWISE || direction === COUNTERCLOCKWISE;

/** The first wedge of the half that a flip moves. */
export function flippedHalfStart(wedges: number, { wedge, direction }: MasterballMove): number {
  const cut = FLIP_DIRECTIONS[wedges].indexOf(direction % 6);
  return cut <= wedge && wedge < cut + wedges / 2 ? cut : cut + wedges / 2;
}

export const moveText = ({ wedge, ring, direction, control }: MasterballMove): string =>
  `${wedge} ${ring} ${direction} ${Number(control)}`;

/** The fields of a move that has the right form. */
export function moveFields(text: string): MasterballMove {
  const [wedge, ring, direction, control] = text.split(" ").map(Number);
  return { wedge, ring, direction, control: control !== 0 };
}

/** A move of this ball, or why the text is none. */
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
