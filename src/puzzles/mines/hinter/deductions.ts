// Finds the step to explain. The board's known mines are the player's flags, as far as they are proved.
import type { Budget } from "../../../core/budget.ts";
import { best } from "../../../core/lists.ts";
import { type ClueBoard, MINED } from "../probability/clue-board.ts";
import { findMinimalConflict } from "../probability/conflicts.ts";
import { DEDUCTION_RULES, MinesDeducer, type MinesDeduction } from "../probability/deducer.ts";
import { LayoutCounter } from "../probability/layout-counter.ts";
import { COUNTING_WORK, linkedClues } from "../probability/odds.ts";

/** So many safe cells are compared, for the one with the shortest proof. */
const MAX_COMPARED_CELLS = 24;

/** The clues which show that a safe cell is safe, or if there are none, the mine count. */
export function proveSafe(counter: LayoutCounter, cell: number): MinesDeduction {
  const { board } = counter;
  const linked = linkedClues(board, board.cellsInMask(cell, board.openAround(cell)));
  board.assign(cell, MINED);
  const clues = findMinimalConflict(counter, linked);
  board.unassign(cell);
  if (clues) return { rule: DEDUCTION_RULES[Math.min(clues.length, 3) - 1], clues, safe: [cell], mines: [] };
  return { rule: counter.budget.isSpent ? "several clues" : "the mine count", clues: linked, safe: [cell], mines: [] };
}

function shortestProof(board: ClueBoard, safe: readonly number[], budget: Budget): MinesDeduction {
  const counter = new LayoutCounter(board, budget.part(COUNTING_WORK));
  const proofs = safe.slice(0, MAX_COMPARED_CELLS).map((cell) => proveSafe(counter, cell));
  return best(proofs, ({ rule, clues }) => -DEDUCTION_RULES.indexOf(rule) - clues.length / board.known.length);
}

/**
 * The first step of the simplest way to a safe cell. That may be to flag a mine, but only one that the way needs.
 * `safe` lists the safe cells, with those that need no mine count first. The board is used up.
 */
export function nextDeduction(
  board: ClueBoard,
  safe: readonly number[],
  isFlagged: (cell: number) => boolean,
  budget: Budget,
): MinesDeduction {
  const deducer = new MinesDeducer(board);
  const log: MinesDeduction[] = [];
  deducer.log = log;
  do deducer.applyOneClueRule();
  while (deducer.safe.length === 0 && deducer.applyTwoClueRule());
  const easy = log.filter((step) => step.safe.length > 0);
  if (easy.length === 0) {
    const proof = shortestProof(board, safe, budget);
    // The count is explained in totals, or every mine on the board would have to be flagged first.
    if (proof.rule === "the mine count") return proof;
    log.push(proof);
    easy.push(proof);
  }

  const provedAt = new Map(
    log.flatMap(({ safe, mines }, at) =>
      [...safe, ...mines.filter((mine) => !isFlagged(mine))].map((cell) => [cell, at] as const),
    ),
  );
  /** The earliest step that one rests on directly, which is itself if there is none. */
  const prerequisiteOf = (step: MinesDeduction): MinesDeduction => {
    const cells = step.clues.flatMap((clue) => board.cellsInMask(clue, board.allAround(clue)));
    return log[cells.reduce((earliest, cell) => Math.min(earliest, provedAt.get(cell) ?? earliest), log.length)];
  };
  let step = easy.find((one) => prerequisiteOf(one) === one) ?? easy[0];
  while (prerequisiteOf(step) !== step) step = prerequisiteOf(step);
  return step;
}
