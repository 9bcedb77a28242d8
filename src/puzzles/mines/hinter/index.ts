// Gives a hint for a Mines position. It first corrects flags that are provably wrong. Then it explains a step towards a
// safe cell, or offers the best guess if no cell is safe. `deductions.ts` chooses the step, and `hint-wording.ts` has
// the sentences.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint, Hinter } from "../../../core/contract/skills.ts";
import { cellName } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { FLAG, isOpen, neighboursOf } from "../cells.ts";
import { describeContradiction } from "../contradiction-wording.ts";
import { markCell, markCells } from "../marks.ts";
import { ClueBoard, MINED, OPEN } from "../probability/clue-board.ts";
import { MinesDeducer, type MinesDeduction } from "../probability/deducer.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import { LayoutCounter } from "../probability/layout-counter.ts";
import { COUNTING_WORK, Contradiction, computeOdds } from "../probability/odds.ts";
import type { MinesView } from "../rules.ts";
import { chooseGuess } from "../solver/guess.ts";
import { firstCell, movesToOpen } from "../solver/moves.ts";
import { nextDeduction, proveSafe } from "./deductions.ts";
import {
  describeDeduction,
  describeFirstClick,
  describeGuessHint,
  describeNoLayout,
  describeTooManyFlags,
  describeWrongFlag,
} from "./hint-wording.ts";

const toggleFlags = (view: MinesView, cells: readonly number[]): string[] =>
  cells.map((cell) => `flag ${cellName(view, cell)}`);

/** Makes the board as the player knows it. The flags that are certainly right count as known mines. */
function flaggedBoard(view: MinesView, flags: readonly number[], odds: Odds): ClueBoard {
  const board = new ClueBoard(view);
  for (const flag of flags) if (odds.riskOf(flag) === 1) board.assign(flag, MINED);
  return board;
}

function wrongFlagHint(view: MinesView, board: ClueBoard, flag: number, budget: Budget): Hint {
  const proof = proveSafe(new LayoutCounter(board, budget.part(COUNTING_WORK)), flag);
  return {
    moves: movesToOpen(view, [flag]),
    reason: describeWrongFlag(view, board, proof, budget),
    certain: true,
    overlay: [...markCells(view, "clue", proof.clues), markCell(view, "wrong", flag)],
  };
}

/** Gives a hint if a clue has too many flags around it. They cannot all be right, although any one of them may be. */
function tooManyFlagsHint(view: MinesView, flags: readonly number[], odds: Odds): Hint | undefined {
  const flagsAround = (cell: number) => neighboursOf(view, cell).filter((other) => view.cells[other] === FLAG);
  const hasTooManyFlags = (cell: number) => isOpen(view.cells[cell]) && flagsAround(cell).length > view.cells[cell];
  const isUnproved = (flag: number) => odds.riskOf(flag) < 1;
  const clue = flags
    .filter(isUnproved)
    .flatMap((flag) => neighboursOf(view, flag))
    .find(hasTooManyFlags);
  if (clue === undefined) return undefined;
  const unproved = flagsAround(clue).filter(isUnproved);
  return {
    moves: toggleFlags(view, unproved),
    reason: describeTooManyFlags(view, clue, flagsAround(clue).length),
    certain: true,
    overlay: [markCell(view, "clue", clue), ...markCells(view, "wrong", unproved)],
  };
}

function deductionHint(view: MinesView, board: ClueBoard, deduction: MinesDeduction, budget: Budget): Hint {
  const { rule, clues, safe, mines } = deduction;
  const unknownCellsOf = (clue: number) => board.cellsInMask(clue, board.unknownAround(clue));
  const shared =
    rule === "two clues" ? unknownCellsOf(clues[0]).filter((cell) => unknownCellsOf(clues[1]).includes(cell)) : [];
  return {
    moves: [
      ...movesToOpen(view, safe),
      ...toggleFlags(
        view,
        mines.filter((mine) => view.cells[mine] !== FLAG),
      ),
    ],
    reason: describeDeduction(view, board, deduction, budget),
    certain: true,
    overlay: [
      ...markCells(view, "clue", clues),
      ...markCells(view, "shared", shared),
      ...markCells(view, "safe", safe),
      ...markCells(view, "mine", mines),
    ],
  };
}

function guessHint(view: MinesView, deducer: MinesDeducer, odds: Odds, budget: Budget): Hint {
  const chosen = chooseGuess(deducer, odds, budget);
  return {
    moves: movesToOpen(view, [chosen.cell]),
    reason: describeGuessHint(view, chosen, odds instanceof ExactOdds),
    certain: false,
    overlay: [markCell(view, "guess", chosen.cell, chosen.risk)],
  };
}

/**
 * Every hint opens a cell, flags a proved mine or removes an unproved flag. So following hints always ends the game.
 */
export const hinter: Hinter<MinesView> = (view, budget) => {
  if (view.firstClick) {
    const cell = firstCell(view, view.firstClick);
    const reason = describeFirstClick(view, cell);
    return { moves: movesToOpen(view, [cell]), reason, certain: true, overlay: [markCell(view, "safe", cell)] };
  }
  const deducer = new MinesDeducer(new ClueBoard(view));
  const odds = computeOdds(deducer, budget);
  if (odds instanceof Contradiction) {
    const { fault, overlay } = describeContradiction(view, odds, budget);
    return { moves: [], reason: describeNoLayout(fault), certain: false, overlay };
  }
  const covered = range(view.cells.length).filter((cell) => deducer.board.known[cell] !== OPEN);
  const flags = covered.filter((cell) => view.cells[cell] === FLAG);
  const board = flaggedBoard(view, flags, odds);
  const wrong = flags.find((flag) => odds.riskOf(flag) === 0);
  if (wrong !== undefined) return wrongFlagHint(view, board, wrong, budget);
  const tooManyFlags = tooManyFlagsHint(view, flags, odds);
  if (tooManyFlags) return tooManyFlags;

  const safe = covered.filter((cell) => odds.riskOf(cell) === 0);
  if (safe.length === 0) return guessHint(view, deducer, odds, budget);
  const byClues = odds instanceof ExactOdds ? odds.safeByClues() : [];
  const isFlagged = (cell: number) => view.cells[cell] === FLAG;
  const deduction = nextDeduction(
    flaggedBoard(view, flags, odds),
    byClues.length > 0 ? byClues : safe,
    isFlagged,
    budget,
  );
  return deductionHint(view, board, deduction, budget);
};
