import type { Budget } from "../../../core/budget.ts";
import { nameOf } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import type { Hint, Hinter } from "../../../core/skills.ts";
import { capitalise, plural } from "../../../core/words.ts";
import { Board, MINED, OPEN } from "../engine/board.ts";
import { Census, type Odds } from "../engine/census.ts";
import { Counter } from "../engine/counter.ts";
import { Deducer, type Deduction } from "../engine/deducer.ts";
import { COUNTING_WORK, Contradiction, survey } from "../engine/survey.ts";
import { describeFault } from "../fault.ts";
import { around, FLAG, isOpen } from "../field.ts";
import { markAt, marksAt } from "../marks.ts";
import type { MinesView } from "../rules.ts";
import { describeGuess, guess } from "../solver/guess.ts";
import { firstCell, movesToOpen } from "../solver/moves.ts";
import { clueName } from "../wording.ts";
import { nextDeduction, proveSafe } from "./deductions.ts";
import { ifMined, sentenceFor } from "./sentences.ts";

const toggleFlags = (view: MinesView, cells: readonly number[]): string[] =>
  cells.map((cell) => `flag ${nameOf(view, cell)}`);

/** The board as the player knows it: with the flags that are certainly right. */
function flaggedBoard(view: MinesView, flags: readonly number[], odds: Odds): Board {
  const board = new Board(view);
  for (const flag of flags) if (odds.riskOf(flag) === 1) board.settle(flag, MINED);
  return board;
}

function wrongFlagHint(view: MinesView, board: Board, flag: number, budget: Budget): Hint {
  const proof = proveSafe(new Counter(board, budget.part(COUNTING_WORK)), flag);
  return {
    moves: movesToOpen(view, [flag]),
    reason: `The flag at ${nameOf(view, flag)} is wrong: with a mine there, ${ifMined(view, board, proof, budget)}.`,
    certain: true,
    overlay: [...marksAt(view, "clue", proof.clues), markAt(view, "wrong", flag)],
  };
}

/** For flags that cannot all be right, though any one of them may be. */
function crowdedFlagsHint(view: MinesView, flags: readonly number[], odds: Odds): Hint | undefined {
  const flagsAround = (cell: number) => around(view, cell).filter((other) => view.cells[other] === FLAG);
  const isCrowded = (cell: number) => isOpen(view.cells[cell]) && flagsAround(cell).length > view.cells[cell];
  const isUnproved = (flag: number) => odds.riskOf(flag) < 1;
  const clue = flags
    .filter(isUnproved)
    .flatMap((flag) => around(view, flag))
    .find(isCrowded);
  if (clue === undefined) return undefined;
  const unproved = flagsAround(clue).filter(isUnproved);
  return {
    moves: toggleFlags(view, unproved),
    reason: `${capitalise(clueName(view, clue))} has ${plural(flagsAround(clue).length, "flag")} around it, so at least one is wrong. Take away those that are not certain.`,
    certain: true,
    overlay: [markAt(view, "clue", clue), ...marksAt(view, "wrong", unproved)],
  };
}

function deductionHint(view: MinesView, board: Board, deduction: Deduction, budget: Budget): Hint {
  const { rule, clues, safe, mines } = deduction;
  const cellsOf = (clue: number) => board.cellsIn(clue, board.unknownAround(clue));
  const shared = rule === "two clues" ? cellsOf(clues[0]).filter((cell) => cellsOf(clues[1]).includes(cell)) : [];
  return {
    moves: [
      ...movesToOpen(view, safe),
      ...toggleFlags(
        view,
        mines.filter((mine) => view.cells[mine] !== FLAG),
      ),
    ],
    reason: sentenceFor(view, board, deduction, budget),
    certain: true,
    overlay: [
      ...marksAt(view, "clue", clues),
      ...marksAt(view, "shared", shared),
      ...marksAt(view, "safe", safe),
      ...marksAt(view, "mine", mines),
    ],
  };
}

function guessHint(view: MinesView, deducer: Deducer, odds: Odds, budget: Budget): Hint {
  const chosen = guess(deducer, odds, budget);
  const lack = odds instanceof Census ? "No cell is certainly safe" : "No cell could be proved safe";
  return {
    moves: movesToOpen(view, [chosen.cell]),
    reason: `${lack}. ${capitalise(describeGuess(view, chosen))}.`,
    certain: false,
    overlay: [markAt(view, "guess", chosen.cell, chosen.risk)],
  };
}

/** Each hint opens a cell, flags a proved mine or takes away an unproved flag, so following them always ends the game. */
export const hinter: Hinter<MinesView> = (view, budget) => {
  if (view.firstClick) {
    const cell = firstCell(view, view.firstClick);
    const reason = `The first click is always safe, and ${nameOf(view, cell)} is the best place for it.`;
    return { moves: movesToOpen(view, [cell]), reason, certain: true, overlay: [markAt(view, "safe", cell)] };
  }
  const deducer = new Deducer(new Board(view));
  const odds = survey(deducer, budget);
  if (odds instanceof Contradiction) {
    const { fault, overlay } = describeFault(view, odds, budget);
    return { moves: [], reason: `No layout fits this position: ${fault}.`, certain: false, overlay };
  }
  const covered = range(view.cells.length).filter((cell) => deducer.board.known[cell] !== OPEN);
  const flags = covered.filter((cell) => view.cells[cell] === FLAG);
  const board = flaggedBoard(view, flags, odds);
  const wrong = flags.find((flag) => odds.riskOf(flag) === 0);
  if (wrong !== undefined) return wrongFlagHint(view, board, wrong, budget);
  const crowded = crowdedFlagsHint(view, flags, odds);
  if (crowded) return crowded;

  const safe = covered.filter((cell) => odds.riskOf(cell) === 0);
  if (safe.length === 0) return guessHint(view, deducer, odds, budget);
  const byClues = odds instanceof Census ? odds.safeByClues() : [];
  const isFlagged = (cell: number) => view.cells[cell] === FLAG;
  const deduction = nextDeduction(
    flaggedBoard(view, flags, odds),
    byClues.length > 0 ? byClues : safe,
    isFlagged,
    budget,
  );
  return deductionHint(view, board, deduction, budget);
};
