import type { Budget } from "../../core/budget.ts";
import { NO_CELL } from "../../core/grid.ts";
import type { Overlay } from "../../core/report.ts";
import { figure, plural } from "../../core/words.ts";
import { Board, type Position } from "./engine/board.ts";
import { findClash, roomForMines } from "./engine/clash.ts";
import { Counter } from "./engine/counter.ts";
import { Deducer } from "./engine/deducer.ts";
import { COUNTING_WORK, type Contradiction, linkedClues } from "./engine/survey.ts";
import { marksAt } from "./marks.ts";
import { cannotBeMet, clueName } from "./wording.ts";

function describeCount(view: Position, board: Board, budget: Budget): string {
  new Deducer(board).exhaust();
  const known = view.mines - board.minesLeft;
  const { least, most } = roomForMines(board, budget) ?? { least: 0, most: board.unknownCount };
  if (board.minesLeft < least)
    return `the clues need at least ${plural(known + least, "mine")}, but the board has ${figure(view.mines)}`;
  if (board.minesLeft > most)
    return `the clues leave room for at most ${plural(known + most, "mine")}, but the board has ${figure(view.mines)}`;
  return `no way of meeting the clues has exactly ${plural(view.mines, "mine")}`;
}

/** Why no layout fits a position, as a clause, and where. */
export function describeFault(
  view: Position,
  { clue }: Contradiction,
  whole: Budget,
): { fault: string; overlay: Overlay } {
  const board = new Board(view);
  const budget = whole.part(COUNTING_WORK);
  if (clue === NO_CELL)
    return { overlay: marksAt(view, "clue", board.clues()), fault: describeCount(view, board, budget) };
  const clues = findClash(new Counter(board, budget), linkedClues(board, [clue]));
  const fault = clues
    ? cannotBeMet(view, clues)
    : `${clueName(view, clue)} and the clues linked to it cannot all be met`;
  return { fault, overlay: marksAt(view, "wrong", clues ?? [clue]) };
}
