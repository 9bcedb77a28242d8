import { colourOf, flippedOf } from "../level.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { bandCount } from "./twists.ts";

/** A solvable position as a model's state. Without orient, the first piece of a colour counts as its northern one. */
export function spotsOf(state: MasterballState): Int32Array {
  const { wedges, rings, orient } = state;
  const spots = new Int32Array(bandCount(state) * 2 * wedges).fill(-1);
  for (const spot of spots.keys()) {
    const [band, side] = [Math.floor(spot / wedges / 2), Math.floor(spot / wedges) % 2];
    const piece = pieceAt(state, spot % wedges, side === 0 ? band : rings - 1 - band);
    const northern = 2 * band * wedges + colourOf(piece);
    const isSouthern = orient ? flippedOf(piece) !== side : spots[northern] >= 0;
    spots[isSouthern ? northern + wedges : northern] = spot;
  }
  return spots;
}

/** One band of a state, as a ball of its own. */
export const bandIn = (spots: Int32Array, wedges: number, band: number): Int32Array =>
  spots.slice(2 * wedges * band, 2 * wedges * (band + 1)).map((spot) => spot % (2 * wedges));
