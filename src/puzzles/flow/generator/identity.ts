import { range } from "../../../core/lists.ts";
import type { FlowBoard } from "../board.ts";
import { PaddedBoard } from "../solver/model/padded-board.ts";

/** The same for a board in all eight orientations, whatever its pairs are called. */
export function identityOf(board: FlowBoard): string {
  const images = range(8).map((orientation) => {
    const { grid, ends } = new PaddedBoard(board, orientation);
    return [grid.width, grid.height, ...ends.map((sites) => sites.toSorted().join("-")).sort()].join();
  });
  return images.sort()[0];
}
