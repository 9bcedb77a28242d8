// Writes one grid of a .min file. It is apart from `demine.ts` so that the key which copies a view does not load the
// readers, for which `<fivefold-board>` has no room.
import type { Minefield } from "../level.ts";

const MIN_SIGNATURE = "Demineur_G1@nn1Luc1@n1(2003)";

export const writeMin = ({ width, height, mines }: Minefield, rows: readonly string[]): string =>
  [MIN_SIGNATURE, `Width= ${width}`, `Height= ${height}`, `Bombs= ${mines}`, ...rows, ""].join("\r\n");
