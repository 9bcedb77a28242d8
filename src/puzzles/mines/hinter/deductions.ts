// Finds the step to explain. The board's known mines are the player's flags, as far as they are proved.
import type { Budget } from "../../../core/budget.ts";
import { best } from "../../../core/lists.ts";
import { type Board, MINED } from "../engine/board.ts";
import { findClash } from "../engine/clash.ts";
import { Counter } from "../engine/counter.ts";
import { Deducer, type Deduction, RULES } from "../engine/deducer.ts";
import { COUNTING_WORK, linkedClues } from "../engine/survey.ts";

/** So many safe cells are compared, for the one with the shortest proof. */
const MOST_COMPARED = 24;

/** The clues which show that a safe cell is safe, or if there are none, the mine count. */
export function proveSafe(counter: Counter, cell: number): Deduction {
  const { board } = counter;
  const linked = linkedClues(board, board.cellsIn(cell, board.openAround(cell)));
  board.settle(cell, MINED);
  const clues = findClash(counter, linked);
  board.unsettle(cell);
  if (clues) return { rule: RULES[Math.min(clues.length, 3) - 1], clues, safe: [cell], mines: [] };
  return { rule: counter.budget.isSpent ? "several clues" : "the mine count", clues: linked, safe: [cell], mines: [] };
}

function shortestProof(board: Board, safe: readonly number[], budget: Budget): Deduction {
  const counter = new Counter(board, budget.part(COUNTING_WORK));
  const proofs = safe.slice(0, MOST_COMPARED).map((cell) => proveSafe(counter, cell));
  return best(proofs, ({ rule, clues }) => -RULES.indexOf(rule) - clues.length / board.known.length);
}

/**
 * The first step of the simplest way to a safe cell. That may be to flag a mine, but only one that the way needs.
 * `safe` lists the safe cells, with those that need no mine count first. The board is used up.
 */
export function nextDeduction(
  board: Board,
  safe: readonly number[],
  isFlagged: (cell: number) => boolean,
  budget: Budget,
): Deduction {
  const deducer = new Deducer(board);
  const trail: Deduction[] = [];
  deducer.trail = trail;
  do deducer.byOneClue();
  while (deducer.safe.length === 0 && deducer.byTwoClues());
  const easy = trail.filter((step) => step.safe.length > 0);
  if (easy.length === 0) {
    const proof = shortestProof(board, safe, budget);
    // The count is explained in totals, or every mine on the board would have to be flagged first.
    if (proof.rule === "the mine count") return proof;
    trail.push(proof);
    easy.push(proof);
  }

  const settledAt = new Map(
    trail.flatMap(({ safe, mines }, at) =>
      [...safe, ...mines.filter((mine) => !isFlagged(mine))].map((cell) => [cell, at] as const),
    ),
  );
  /** The earliest step that one rests on directly, which is itself if there is none. */
  const groundOf = (step: Deduction): Deduction => {
    const cells = step.clues.flatMap((clue) => board.cellsIn(clue, board.allAround(clue)));
    return trail[cells.reduce((earliest, cell) => Math.min(earliest, settledAt.get(cell) ?? earliest), trail.length)];
  };
  let step = easy.find((one) => groundOf(one) === one) ?? easy[0];
  while (groundOf(step) !== step) step = groundOf(step);
  return step;
}
