// A canonical key for a board, by which the generator's duplicates are recognised.
import { range } from "../../../core/util/lists.ts";
import type { GridBoard } from "../board.ts";
import { PaddedBoard } from "../solver/model/padded-board.ts";

/** Returns a key that is the same for a board in all eight orientations, whatever the order and labels of its pairs. */
export function identityOf(board: GridBoard): string {
  const images = range(8).map((orientation) => {
    const { grid, ends } = new PaddedBoard(board, orientation);
    return [grid.width, grid.height, ...ends.map((sites) => sites.toSorted().join("-")).sort()].join();
  });
  return images.sort()[0];
}
