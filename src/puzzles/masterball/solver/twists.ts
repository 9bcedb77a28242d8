// The solver's own form of a move, the twist, and the numbering of the spots that pieces can be on.
//
// A band is a ring together with its mirror ring in the other hemisphere, and no piece ever leaves its band. A band has
// one spot for each wedge in the north, followed by one for each wedge in the south. A middle ring is a band too: the
// upper and lower halves of its pieces count as separate pieces, which always turn together.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, moveText } from "../moves.ts";

/** A turn of one ring by one wedge, clockwise if `by` is 1; or a flip of the half that begins at wedge `cut`. */
export type Twist = { readonly ring: number; readonly by: number } | { readonly cut: number };

export const bandCount = ({ rings }: BallShape): number => Math.ceil(rings / 2);

export const turnsOf = (ring: number): Twist[] => [1, -1].map((by) => ({ ring, by }));

/**
 * Lists the twists that a shortest solution can need. Flips of the opposite halves are left out, and so are the turns
 * of a ball with one ring, because they add nothing but a move of the whole ball.
 */
export const twistsOf = ({ wedges, rings }: BallShape): Twist[] => [
  ...(rings > 1 ? range(rings).flatMap(turnsOf) : []),
  ...range(wedges / 2).map((cut) => ({ cut })),
];

/** Returns the spot to which a twist takes the piece on a spot. Spots are numbered band by band. */
export function spotAfter({ wedges, rings }: BallShape, twist: Twist, spot: number): number {
  const [band, side, wedge] = [Math.floor(spot / wedges / 2), Math.floor(spot / wedges) % 2, spot % wedges];
  if ("ring" in twist) {
    const ring = side === 0 ? band : rings - 1 - band;
    return ring === twist.ring ? spot - wedge + modulo(wedge + twist.by, wedges) : spot;
  }
  if (modulo(wedge - twist.cut, wedges) >= wedges / 2) return spot;
  return (2 * band + 1 - side) * wedges + modulo(2 * twist.cut + wedges / 2 - 1 - wedge, wedges);
}

export function textOf({ wedges }: BallShape, twist: Twist): string {
  if ("cut" in twist)
    return moveText({ wedge: twist.cut, ring: 0, direction: flipDirections(wedges)[twist.cut], control: false });
  return moveText({
    wedge: 0,
    ring: twist.ring,
    direction: twist.by > 0 ? CLOCKWISE : COUNTERCLOCKWISE,
    control: false,
  });
}
