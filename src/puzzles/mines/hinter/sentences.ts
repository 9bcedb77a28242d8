// A deduction in words. The board is the one that it was made on.
import type { Budget } from "../../../core/budget.ts";
import { nameOf } from "../../../core/grid.ts";
import { capitalise, figure, plural } from "../../../core/words.ts";
import { type Board, MINED, type Position } from "../engine/board.ts";
import { roomForMines } from "../engine/clash.ts";
import type { Deduction } from "../engine/deducer.ts";
import { COUNTING_WORK } from "../engine/survey.ts";
import { cannotBeMet, cellNames, clueName } from "../wording.ts";

function conclusion(view: Position, { safe, mines }: Deduction): string {
  const say = (cells: readonly number[], one: string, many: string) =>
    cells.length === 0 ? [] : [`${cellNames(view, cells)} ${cells.length === 1 ? one : many}`];
  return [...say(mines, "is a mine", "are mines"), ...say(safe, "is safe", "are safe")].join(", and ");
}

/** What a clue still needs, such as "2 mines" or "1 more mine". */
const wants = (view: Position, { need }: Board, clue: number): string =>
  plural(need[clue], need[clue] < view.cells[clue] ? "more mine" : "mine");

function byOneClue(view: Position, board: Board, deduction: Deduction): string {
  const [clue] = deduction.clues;
  const { length } = deduction.mines;
  const number = view.cells[clue];
  const sated = number === 0 ? "touches no mine" : `already has its ${number === 1 ? "mine" : `${number} mines`}`;
  const ground = length === 0 ? sated : `needs ${wants(view, board, clue)} and has only ${plural(length, "cell")} left`;
  return `${clueName(view, clue)} ${ground}, so ${conclusion(view, deduction)}.`;
}

function byTwoClues(view: Position, board: Board, deduction: Deduction): string {
  const [needy, sated] = deduction.clues;
  const start = `${clueName(view, needy)} needs ${wants(view, board, needy)}`;
  const ground =
    deduction.mines.length === 0
      ? `${start} among cells that all touch ${clueName(view, sated)}, which needs no more than that`
      : `${start}, but ${clueName(view, sated)} allows only ${board.need[sated]} in the cells that they share`;
  return `${ground}. So ${conclusion(view, deduction)}.`;
}

/** What would go wrong with a mine on the deduction's one safe cell, as a clause. */
export function ifMined(
  view: Position,
  board: Board,
  { rule, clues, safe: [cell] }: Deduction,
  budget: Budget,
): string {
  if (rule === "one clue") return `${clueName(view, clues[0])} touches too many`;
  if (rule !== "the mine count") return cannotBeMet(view, clues);
  const left = board.minesLeft;
  if (left === 0) return `there are more mines than the board's ${figure(view.mines)}`;
  board.settle(cell, MINED);
  const room = roomForMines(board, budget.part(COUNTING_WORK));
  board.unsettle(cell);
  const count = `the mine count leaves ${figure(left)} to find`;
  if (room && room.least >= left)
    return `the clues need at least ${plural(room.least + 1, "mine")} in all, but ${count}`;
  if (room && room.most + 1 < left)
    return `there is room for only ${plural(room.most + 1, "mine")} in all, but ${count}`;
  return `the clues cannot be met with the ${plural(left, "mine")} that the mine count leaves to find`;
}

export function sentenceFor(view: Position, board: Board, deduction: Deduction, budget: Budget): string {
  const { rule, safe } = deduction;
  if (rule === "one clue") return capitalise(byOneClue(view, board, deduction));
  if (rule === "two clues") return capitalise(byTwoClues(view, board, deduction));
  const name = nameOf(view, safe[0]);
  if (board.minesLeft === 0) return `The mine count leaves no mine to find, so ${name} is safe.`;
  return `If ${name} is a mine, ${ifMined(view, board, deduction, budget)}. So it is safe.`;
}
