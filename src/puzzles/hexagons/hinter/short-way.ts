// Decides when a hint leaves the human method, because the board is only a few slides from solved.
import type { Budget } from "../../../core/contract/budget.ts";
import { count } from "../../../core/util/lists.ts";
import { shapeOf } from "../level.ts";
import { stepsFrom } from "../method/index.ts";
import { slidesOf } from "../method/steps.ts";
import { type HexagonsState, isHome } from "../moves.ts";
import { HexagonsBoard } from "../solver/board.ts";
import { idaStar } from "../solver/ida-star.ts";
import { DistanceSumBound } from "../solver/lower-bounds.ts";

/** A person can see a solution of this many slides, so it is given whenever the method would take more. */
const FEW_SLIDES = 6;
/** An easy level is at most this far from solved. Such a solution is given if the method takes twice as many slides. */
const MOST_SLIDES = 12;

/** Returns the shortest solution of a solvable position, if a hint should give it in place of the method's step. */
export function findShortWay(state: HexagonsState, budget: Budget): readonly number[] | undefined {
  const misplaced = count(state.tiles.keys(), (cell) => state.tiles[cell] > 0 && !isHome(state, cell));
  if (misplaced > MOST_SLIDES) return undefined;
  const board = new HexagonsBoard(shapeOf(state));
  const { path } = idaStar(board, new DistanceSumBound(board), board.startOf(state), 0, MOST_SLIDES + 1, budget);
  if (!path) return undefined;
  const tooMany = path.length <= FEW_SLIDES ? path.length + 1 : 2 * path.length;
  let slides = 0;
  for (const { parts } of stepsFrom(state)) {
    slides += slidesOf(parts).length;
    if (slides >= tooMany) return path;
  }
  return undefined;
}
