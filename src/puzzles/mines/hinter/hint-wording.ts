// The wording of every Mines hint. Where a function takes a `board`, it must be in the state before the deduction.
// Phrases that other parts also use are in `../clue-wording.ts`, `../contradiction-wording.ts` and
// `../solver/guess-wording.ts`.
import type { Budget } from "../../../core/contract/budget.ts";
import { cellName } from "../../../core/util/grid.ts";
import { capitalise, formatNumber, plural } from "../../../core/util/text.ts";
import { cellNames, clueName, describeConflict } from "../clue-wording.ts";
import { type ClueBoard, MINED, type MinesPosition } from "../probability/clue-board.ts";
import { mineCountRange } from "../probability/conflicts.ts";
import type { MinesDeduction } from "../probability/deducer.ts";
import { COUNTING_WORK } from "../probability/odds.ts";
import type { MinesGuess } from "../solver/guess.ts";
import { describeGuess } from "../solver/guess-wording.ts";

function describeConclusion(view: MinesPosition, { safe, mines }: MinesDeduction): string {
  const clause = (cells: readonly number[], one: string, many: string) =>
    cells.length === 0 ? [] : [`${cellNames(view, cells)} ${cells.length === 1 ? one : many}`];
  return [...clause(mines, "is a mine", "are mines"), ...clause(safe, "is safe", "are safe")].join(", and ");
}

/** Says what a clue still needs, such as "2 mines" or "1 more mine". */
const describeNeed = (view: MinesPosition, { need }: ClueBoard, clue: number): string =>
  plural(need[clue], need[clue] < view.cells[clue] ? "more mine" : "mine");

function describeOneClue(view: MinesPosition, board: ClueBoard, deduction: MinesDeduction): string {
  const [clue] = deduction.clues;
  const { length } = deduction.mines;
  const number = view.cells[clue];
  const satisfied = number === 0 ? "touches no mine" : `already has its ${number === 1 ? "mine" : `${number} mines`}`;
  const premise =
    length === 0 ? satisfied : `needs ${describeNeed(view, board, clue)} and has only ${plural(length, "cell")} left`;
  return `${clueName(view, clue)} ${premise}, so ${describeConclusion(view, deduction)}.`;
}

function describeTwoClues(view: MinesPosition, board: ClueBoard, deduction: MinesDeduction): string {
  const [mineClue, safeClue] = deduction.clues;
  const start = `${clueName(view, mineClue)} needs ${describeNeed(view, board, mineClue)}`;
  const premise =
    deduction.mines.length === 0
      ? `${start} among cells that all touch ${clueName(view, safeClue)}, which needs no more than that`
      : `${start}, but ${clueName(view, safeClue)} allows only ${board.need[safeClue]} in the cells that they share`;
  return `${premise}. So ${describeConclusion(view, deduction)}.`;
}

/** Returns a clause that says what would go wrong if the deduction's only safe cell were a mine. */
function describeIfMined(
  view: MinesPosition,
  board: ClueBoard,
  { rule, clues, safe: [cell] }: MinesDeduction,
  budget: Budget,
): string {
  if (rule === "one clue") return `${clueName(view, clues[0])} touches too many`;
  if (rule !== "the mine count") return describeConflict(view, clues);
  const left = board.minesLeft;
  if (left === 0) return `there are more mines than the board's ${formatNumber(view.mines)}`;
  board.assign(cell, MINED);
  const room = mineCountRange(board, budget.part(COUNTING_WORK));
  board.unassign(cell);
  const count = `the mine count leaves ${formatNumber(left)} to find`;
  if (room && room.least >= left)
    return `the clues need at least ${plural(room.least + 1, "mine")} in all, but ${count}`;
  if (room && room.most + 1 < left)
    return `there is room for only ${plural(room.most + 1, "mine")} in all, but ${count}`;
  return `the clues cannot be met with the ${plural(left, "mine")} that the mine count leaves to find`;
}

export function describeDeduction(
  view: MinesPosition,
  board: ClueBoard,
  deduction: MinesDeduction,
  budget: Budget,
): string {
  const { rule, safe } = deduction;
  if (rule === "one clue") return capitalise(describeOneClue(view, board, deduction));
  if (rule === "two clues") return capitalise(describeTwoClues(view, board, deduction));
  const name = cellName(view, safe[0]);
  if (board.minesLeft === 0) return `The mine count leaves no mine to find, so ${name} is safe.`;
  return `If ${name} is a mine, ${describeIfMined(view, board, deduction, budget)}. So it is safe.`;
}

/** `proof` shows that its one safe cell, which the player has flagged, cannot be a mine. */
export function describeWrongFlag(
  view: MinesPosition,
  board: ClueBoard,
  proof: MinesDeduction,
  budget: Budget,
): string {
  const [flag] = proof.safe;
  return `The flag at ${cellName(view, flag)} is wrong: with a mine there, ${describeIfMined(view, board, proof, budget)}.`;
}

export const describeTooManyFlags = (view: MinesPosition, clue: number, flags: number): string =>
  `${capitalise(clueName(view, clue))} has ${plural(flags, "flag")} around it, so at least one is wrong. Take away those that are not certain.`;

/** `isExact` is false if the odds are estimates, in which case a safe cell may have been missed. */
export function describeGuessHint(view: MinesPosition, guess: MinesGuess, isExact: boolean): string {
  const noSafeCell = isExact ? "No cell is certainly safe" : "No cell could be proved safe";
  return `${noSafeCell}. ${capitalise(describeGuess(view, guess))}.`;
}

export const describeFirstClick = (view: MinesPosition, cell: number): string =>
  `The first click is always safe, and ${cellName(view, cell)} is the best place for it.`;

export const describeNoLayout = (fault: string): string => `No layout fits this position: ${fault}.`;
