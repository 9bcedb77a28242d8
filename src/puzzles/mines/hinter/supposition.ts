// Proves a cell safe by contradiction. It supposes a mine there, finds a minimal set of clues that then conflict, and
// works out the consequences that a player can follow from one clue to the next.
import type { Budget } from "../../../core/contract/budget.ts";
import { count, maxBy } from "../../../core/util/lists.ts";
import { BIT_COUNT, type ClueBoard, MINED, SAFE } from "../probability/clue-board.ts";
import { findMinimalConflict } from "../probability/conflicts.ts";
import { LayoutCounter } from "../probability/layout-counter.ts";
import { COUNTING_WORK, linkedClues } from "../probability/odds.ts";
import {
  type ClueConflict,
  type Consequences,
  type CountStep,
  type SuppositionStep,
  unknownNeighbours,
} from "./step.ts";

/** At most this many safe cells are compared to find the one with the shortest proof. */
const MAX_COMPARED_CELLS = 24;
/** Consequences are worked out for at most this many clues. Nobody could follow more. */
const MAX_FOLLOWED_CLUES = 40;

const roomOf = (board: ClueBoard, clue: number): number => BIT_COUNT[board.unknownAround(clue)];

function findViolatedClue(board: ClueBoard, clues: readonly number[]): ClueConflict | undefined {
  const { need } = board;
  const clue = clues.find((other) => need[other] < 0 || need[other] > roomOf(board, other));
  return clue === undefined ? undefined : { clue, hasTooMany: need[clue] < 0, isIndirect: false };
}

/**
 * Returns the fewest mines that `others` force among a clue's cells. With `countsSafe`, it returns the fewest safe cells
 * instead. Each cell is counted for at most one of the others.
 */
function forcedAround(board: ClueBoard, clue: number, others: readonly number[], countsSafe: boolean): number {
  const uncounted = new Set(unknownNeighbours(board, clue));
  let total = 0;
  for (const other of others) {
    const cells = unknownNeighbours(board, other);
    const wanted = countsSafe ? cells.length - board.need[other] : board.need[other];
    const forced = wanted - count(cells, (cell) => !uncounted.has(cell));
    if (forced <= 0) continue;
    total += forced;
    for (const cell of cells) uncounted.delete(cell);
  }
  return total;
}

/** Finds a clue around which the other clues force too many mines, or too many safe cells. */
function findIndirectConflict(board: ClueBoard, clues: readonly number[]): ClueConflict | undefined {
  for (const clue of clues) {
    const others = clues.filter((other) => other !== clue);
    const hasTooMany = forcedAround(board, clue, others, false) > board.need[clue];
    if (hasTooMany || forcedAround(board, clue, others, true) > roomOf(board, clue) - board.need[clue])
      return { clue, hasTooMany, isIndirect: true };
  }
  return undefined;
}

/** Applies the one-clue rule to `clues` until one is violated or the rule finds no more. The board is left as it was. */
function findConsequences(board: ClueBoard, clues: readonly number[]): Consequences | undefined {
  if (clues.length > MAX_FOLLOWED_CLUES) return undefined;
  const { need } = board;
  const isDecided = (clue: number) => roomOf(board, clue) > 0 && [0, roomOf(board, clue)].includes(need[clue]);
  const safe: number[] = [];
  const mines: number[] = [];
  while (!findViolatedClue(board, clues)) {
    const decided = clues.find(isDecided);
    if (decided === undefined) break;
    const state = need[decided] === 0 ? SAFE : MINED;
    for (const cell of unknownNeighbours(board, decided)) {
      board.assign(cell, state);
      (state === SAFE ? safe : mines).push(cell);
    }
  }
  const conflict = findViolatedClue(board, clues) ?? findIndirectConflict(board, clues);
  for (const cell of [...safe, ...mines]) board.unassign(cell);
  return conflict && { safe, mines, conflict };
}

/** If the clues have no conflict with a mine in the cell, the proof rests on the mine count. */
function proveSafe(counter: LayoutCounter, cell: number): SuppositionStep | CountStep {
  const { board } = counter;
  const linked = linkedClues(board, board.cellsInMask(cell, board.openAround(cell)));
  board.assign(cell, MINED);
  const clues = findMinimalConflict(counter, linked);
  const consequences = clues && findConsequences(board, clues);
  board.unassign(cell);
  const conclusion = { clues: clues ?? linked, safe: [cell], mines: [] };
  if (clues || counter.budget.isSpent) return { kind: "supposition", ...conclusion, consequences };
  return { kind: "count supposition", ...conclusion, unflaggedMines: [] };
}

/**
 * Proves one of the safe cells safe. It prefers a proof whose consequences can be shown, then one that does without the
 * mine count, and among those the one with the fewest clues.
 */
export function easiestProof(board: ClueBoard, safe: readonly number[], budget: Budget): SuppositionStep | CountStep {
  const counter = new LayoutCounter(board, budget.part(COUNTING_WORK));
  const proofs = safe.slice(0, MAX_COMPARED_CELLS).map((cell) => proveSafe(counter, cell));
  return maxBy(proofs, (proof) => {
    const ease = proof.kind !== "supposition" ? 0 : proof.consequences ? 2 : 1;
    return ease - proof.clues.length / board.known.length;
  });
}
