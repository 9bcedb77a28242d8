// Chooses the deduction that a hint explains. It prefers the simplest rule, and goes back to the earliest step that the
// player has not made yet. The known mines on the boards here are the player's flags that are provably right.
import type { Budget } from "../../../core/contract/budget.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { type ClueBoard, MINED } from "../probability/clue-board.ts";
import { findMinimalConflict } from "../probability/conflicts.ts";
import { DEDUCTION_RULES, MinesDeducer, type MinesDeduction } from "../probability/deducer.ts";
import { LayoutCounter } from "../probability/layout-counter.ts";
import { COUNTING_WORK, linkedClues } from "../probability/odds.ts";

/** At most this many safe cells are compared to find the one with the shortest proof. */
const MAX_COMPARED_CELLS = 24;

/**
 * Proves a safe cell safe by contradiction: it assumes a mine there, and finds a minimal set of clues that conflict. If
 * the clues have no conflict, the proof rests on the mine count.
 */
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
  return maxBy(proofs, ({ rule, clues }) => -DEDUCTION_RULES.indexOf(rule) - clues.length / board.known.length);
}

/**
 * Finds the first step of the simplest way to a safe cell. That step may be to flag a mine, but only if a later step
 * needs it. `safe` lists the safe cells that may be proved if the two easy rules find none. This function changes
 * `board`, so the caller must not use it again.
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
    // A proof by the mine count is explained with totals. Otherwise the player would have to flag every mine first.
    if (proof.rule === "the mine count") return proof;
    log.push(proof);
    easy.push(proof);
  }

  const provedAt = new Map(
    log.flatMap(({ safe, mines }, at) =>
      [...safe, ...mines.filter((mine) => !isFlagged(mine))].map((cell) => [cell, at] as const),
    ),
  );
  /** Finds the earliest step that `step` directly depends on. If it depends on none, that is `step` itself. */
  const prerequisiteOf = (step: MinesDeduction): MinesDeduction => {
    const cells = step.clues.flatMap((clue) => board.cellsInMask(clue, board.allAround(clue)));
    return log[cells.reduce((earliest, cell) => Math.min(earliest, provedAt.get(cell) ?? earliest), log.length)];
  };
  let step = easy.find((one) => prerequisiteOf(one) === one) ?? easy[0];
  while (prerequisiteOf(step) !== step) step = prerequisiteOf(step);
  return step;
}
