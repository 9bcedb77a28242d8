import { range } from "../../../core/lists.ts";
import type { Board } from "../board.ts";
import { Lattice } from "../solver/lattice.ts";

/** The same for a board in all eight orientations, whatever its pairs are called. */
export function identityOf(board: Board): string {
  const images = range(8).map((orientation) => {
    const { layout, ends } = new Lattice(board, orientation);
    return [layout.width, layout.height, ...ends.map((sites) => sites.toSorted().join("-")).sort()].join();
  });
  return images.sort()[0];
}
