// Explains in words why no layout fits a position. The analysis, the solver and the hints all use this text.
import type { Budget } from "../../core/contract/budget.ts";
import type { Overlay } from "../../core/contract/report.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import { formatNumber, plural } from "../../core/util/text.ts";
import { clueName, describeConflict } from "./clue-wording.ts";
import { markCells } from "./marks.ts";
import { ClueBoard, type MinesPosition } from "./probability/clue-board.ts";
import { findMinimalConflict, mineCountRange } from "./probability/conflicts.ts";
import { MinesDeducer } from "./probability/deducer.ts";
import { LayoutCounter } from "./probability/layout-counter.ts";
import { COUNTING_WORK, type Contradiction, linkedClues } from "./probability/odds.ts";

/** Explains how the clues disagree with the mine count. */
function describeCount(view: MinesPosition, board: ClueBoard, budget: Budget): string {
  new MinesDeducer(board).propagate();
  const known = view.mines - board.minesLeft;
  const { least, most } = mineCountRange(board, budget) ?? { least: 0, most: board.unknownCount };
  if (board.minesLeft < least)
    return `the clues need at least ${plural(known + least, "mine")}, but the board has ${formatNumber(view.mines)}`;
  if (board.minesLeft > most)
    return `the clues leave room for at most ${plural(known + most, "mine")}, but the board has ${formatNumber(view.mines)}`;
  return `no way of meeting the clues has exactly ${plural(view.mines, "mine")}`;
}

/** Returns the reason as a clause, with marks on the clues that are involved. */
export function describeContradiction(
  view: MinesPosition,
  { clue }: Contradiction,
  totalBudget: Budget,
): { fault: string; overlay: Overlay } {
  const board = new ClueBoard(view);
  const budget = totalBudget.part(COUNTING_WORK);
  if (clue === NO_CELL)
    return { overlay: markCells(view, "clue", board.clues()), fault: describeCount(view, board, budget) };
  const clues = findMinimalConflict(new LayoutCounter(board, budget), linkedClues(board, [clue]));
  const fault = clues
    ? describeConflict(view, clues)
    : `${clueName(view, clue)} and the clues linked to it cannot all be met`;
  return { fault, overlay: markCells(view, "wrong", clues ?? [clue]) };
}
