// Defines a step, which is one piece of reasoning that a hint can explain, and tells which technique it uses.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { ClueBoard } from "../probability/clue-board.ts";
import * as names from "../techniques/names.ts";

interface Conclusion {
  /** The clues that the step uses. */
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** A clue needs no more mines, or needs all its unknown neighbours. */
interface OneClueStep extends Conclusion {
  readonly kind: "one clue";
}

/** Clues that share cells. Of a pair, the clue that needs more mines comes first. Longer patterns are in a line. */
export interface PatternStep extends Conclusion {
  readonly kind: "pattern";
  /** The pattern that the clues' needs form, such as 1-2-1. A pair that has no name of its own has `SHARED_CELLS`. */
  readonly pattern: TechniqueName;
  /** True if a clue touches a known mine, so that it needs fewer mines than it shows. */
  readonly isReduced: boolean;
}

/** A clue that cannot be met. */
export interface ClueConflict {
  readonly clue: number;
  /** True if the clue gets too many mines, and false if it cannot get enough. */
  readonly hasTooMany: boolean;
  /** True if that is only because of what other clues need in the cells that they share with it. */
  readonly isIndirect: boolean;
}

/** What the one-clue rule derives from a supposed mine, up to a conflict that is easy to see. */
export interface Consequences {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  readonly conflict: ClueConflict;
}

/** A proof by contradiction: with a mine in the one safe cell, the clues cannot all be met. */
export interface SuppositionStep extends Conclusion {
  readonly kind: "supposition";
  /** It is missing if the contradiction is too deep to be shown at one clue. */
  readonly consequences?: Consequences;
}

/**
 * A step that needs the number of mines left. In a `count`, the clues share no cell, and their needs decide all the
 * cells that they do not touch. A `count supposition` shows that a mine in the one safe cell fits no total.
 */
export interface CountStep extends Conclusion {
  readonly kind: "count" | "count supposition";
  /** The certain mines that have no flag. They are not among the mines left. */
  readonly unflaggedMines: readonly number[];
}

export type ReasoningStep = OneClueStep | PatternStep | SuppositionStep | CountStep;

export function techniqueOf(step: ReasoningStep): TechniqueName {
  switch (step.kind) {
    case "one clue":
      return step.mines.length > 0 ? names.ALL_MINES : names.ALL_SAFE;
    case "pattern":
      return step.isReduced && step.pattern !== names.SHARED_CELLS ? names.REDUCTION : step.pattern;
    case "supposition":
      return names.SUPPOSE_A_MINE;
    default:
      return names.MINE_COUNT;
  }
}

export const unknownNeighbours = (board: ClueBoard, clue: number): number[] =>
  board.cellsInMask(clue, board.unknownAround(clue));

/** Lists the unknown cells that touch at least two of the clues. */
export function sharedCells(board: ClueBoard, clues: readonly number[]): number[] {
  const cells = clues.flatMap((clue) => unknownNeighbours(board, clue));
  return [...new Set(cells.filter((cell, place) => cells.indexOf(cell) < place))];
}
