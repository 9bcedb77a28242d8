// The sentences of a hint for the terminal, the command line and agents, which name cells by their coordinates. Where a
// function takes a `board`, it must be in the state before the step. The app's sentences are in `step-captions.ts` and
// `other-captions.ts`.
import type { Budget } from "../../../core/contract/budget.ts";
import { cellName } from "../../../core/util/grid.ts";
import { sumBy } from "../../../core/util/lists.ts";
import { capitalise, formatNumber, plural } from "../../../core/util/text.ts";
import { cellNames, clueName, clueNames, describeConflict } from "../clue-wording.ts";
import { type ClueBoard, MINED, type MinesPosition } from "../probability/clue-board.ts";
import { mineCountRange } from "../probability/conflicts.ts";
import { COUNTING_WORK } from "../probability/odds.ts";
import type { MinesGuess } from "../solver/guess.ts";
import { describeGuess } from "../solver/guess-wording.ts";
import { SHARED_CELLS } from "../techniques/names.ts";
import type { CountStep, PatternStep, ReasoningStep, SuppositionStep } from "./step.ts";

/** A sentence lists at most this many cells. The board marks all of them. */
const MAX_NAMED_CELLS = 12;

function describeConclusion(view: MinesPosition, { safe, mines }: ReasoningStep): string {
  const name = (cells: readonly number[]) =>
    cells.length > MAX_NAMED_CELLS ? `the other ${plural(cells.length, "cell")}` : cellNames(view, cells);
  const clause = (cells: readonly number[], one: string, many: string) =>
    cells.length === 0 ? [] : [`${name(cells)} ${cells.length === 1 ? one : many}`];
  return [...clause(mines, "is a mine", "are mines"), ...clause(safe, "is safe", "are safe")].join(", and ");
}

/** Says what a clue still needs, such as "2 mines" or "1 more mine". */
export const describeNeed = (view: MinesPosition, { need }: ClueBoard, clue: number): string =>
  plural(need[clue], need[clue] < view.cells[clue] ? "more mine" : "mine");

/** Says that a clue with this number needs no more mines. */
export const describeSatisfied = (number: number): string =>
  number === 0 ? "touches no mine" : `already has its ${number === 1 ? "mine" : `${number} mines`}`;

function describeOneClue(view: MinesPosition, board: ClueBoard, step: ReasoningStep): string {
  const [clue] = step.clues;
  const { length } = step.mines;
  const premise =
    length === 0
      ? describeSatisfied(view.cells[clue])
      : `needs ${describeNeed(view, board, clue)} and has only ${plural(length, "cell")} left`;
  return `${capitalise(clueName(view, clue))} ${premise}, so ${describeConclusion(view, step)}.`;
}

function describePair(view: MinesPosition, board: ClueBoard, { clues: [mineClue, safeClue], mines }: PatternStep) {
  const start = `${clueName(view, mineClue)} needs ${describeNeed(view, board, mineClue)}`;
  return mines.length === 0
    ? `${start} among cells that all touch ${clueName(view, safeClue)}, which needs no more than that`
    : `${start}, but ${clueName(view, safeClue)} allows only ${board.need[safeClue]} in the cells that they share`;
}

function describePattern(view: MinesPosition, board: ClueBoard, step: PatternStep): string {
  const { clues, pattern, isReduced } = step;
  const conclusion = `So ${describeConclusion(view, step)}.`;
  const reduction = `Less their known mines, the numbers read ${pattern.name}.`;
  if (clues.length === 2) {
    const premise = `${capitalise(describePair(view, board, step))}.`;
    return [...(isReduced && pattern !== SHARED_CELLS ? [reduction] : []), premise, conclusion].join(" ");
  }
  const line = `numbers from ${cellName(view, clues[0])} to ${cellName(view, clues[clues.length - 1])}`;
  const start = isReduced ? `Less their known mines, the ${line}` : `The ${line}`;
  return `${start} read ${pattern.name} along a row of hidden cells. ${conclusion}`;
}

/** Returns a clause that says why a mine in the cell fits no total. It names no cell, so the app uses it too. */
export function describeImpossibleCount(view: MinesPosition, board: ClueBoard, cell: number, budget: Budget): string {
  const left = board.minesLeft;
  if (left === 0) return `there are more mines than the board's ${formatNumber(view.mines)}`;
  board.assign(cell, MINED);
  const room = mineCountRange(board, budget.part(COUNTING_WORK));
  board.unassign(cell);
  const count = `the mine count leaves ${formatNumber(left)} to find`;
  if (room && room.least >= left)
    return `the numbers need at least ${plural(room.least + 1, "mine")} in all, but ${count}`;
  if (room && room.most + 1 < left)
    return `there is room for only ${plural(room.most + 1, "mine")} in all, but ${count}`;
  return `the numbers cannot be met with the ${plural(left, "mine")} that the mine count leaves to find`;
}

/** Returns a clause that says what would go wrong if the step's only safe cell were a mine. */
function describeIfMined(view: MinesPosition, board: ClueBoard, step: SuppositionStep | CountStep, budget: Budget) {
  if (step.kind !== "supposition") return describeImpossibleCount(view, board, step.safe[0], budget);
  const { clues } = step;
  return clues.length === 1 ? `${clueName(view, clues[0])} touches too many` : describeConflict(view, clues);
}

function describeCount(view: MinesPosition, board: ClueBoard, step: CountStep): string {
  const { clues } = step;
  const left = `The mine count leaves ${board.minesLeft === 0 ? "no mine" : plural(board.minesLeft, "mine")} to find`;
  if (clues.length === 0) return `${left}, so ${describeConclusion(view, step)}.`;
  const needed = sumBy(clues, (clue) => board.need[clue]);
  const need = clues.length === 1 ? "needs" : "share no cell and need";
  return `${left}, and ${clueNames(view, clues)} ${need} ${needed}. So ${describeConclusion(view, step)}.`;
}

export function describeStep(view: MinesPosition, board: ClueBoard, step: ReasoningStep, budget: Budget): string {
  if (step.kind === "one clue") return describeOneClue(view, board, step);
  if (step.kind === "pattern") return describePattern(view, board, step);
  if (step.kind === "count") return describeCount(view, board, step);
  return `If ${cellName(view, step.safe[0])} is a mine, ${describeIfMined(view, board, step, budget)}. So it is safe.`;
}

/** `proof` shows that its one safe cell, which the player has flagged, cannot be a mine. */
export function describeWrongFlag(
  view: MinesPosition,
  board: ClueBoard,
  proof: SuppositionStep | CountStep,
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
