// Converts a Masterball position to the solver's form, which lists the spot of each piece. twists.ts explains spots.
import { colourOf, flippedOf } from "../level.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import { bandCount } from "./twists.ts";

/** Converts a solvable position. Without orient, the first piece of each colour in a band is its northern piece. */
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

/** Extracts one band from a state, as the state of a ball that has only that band. */
export const bandIn = (spots: Int32Array, wedges: number, band: number): Int32Array =>
  spots.slice(2 * wedges * band, 2 * wedges * (band + 1)).map((spot) => spot % (2 * wedges));
