import type { Budget } from "../../../core/budget.ts";
import { count } from "../../../core/lists.ts";
import type { Grade } from "../../../core/menu.ts";
import type { FlowBoard } from "../board.ts";
import { PaddedBoard } from "../solver/model/padded-board.ts";
import { GAME_RULES, isSingle, type PieceRules, TAUT_RULES } from "../solver/model/pieces.ts";
import { probe } from "../solver/model/probe.ts";
import { PiecePropagator } from "../solver/model/propagator.ts";

export interface FlowTechnique {
  readonly name: string;
  readonly grade: Grade;
  readonly pieceRules: PieceRules;
  /** How deep trials lie within trials. */
  readonly depth: number;
}

/** Weakest first. */
export const TECHNIQUES: readonly FlowTechnique[] = [
  { name: "degrees", grade: "easy", pieceRules: GAME_RULES, depth: 0 },
  { name: "corner rule", grade: "medium", pieceRules: TAUT_RULES, depth: 0 },
  { name: "probing", grade: "hard", pieceRules: TAUT_RULES, depth: 1 },
  { name: "nested probing", grade: "hard", pieceRules: TAUT_RULES, depth: 2 },
];

/** How many cells a technique leaves undecided on a board with a taut solution. */
export function cellsLeftBy({ pieceRules, depth }: FlowTechnique, board: FlowBoard, budget: Budget): number {
  const propagator = new PiecePropagator(new PaddedBoard(board), pieceRules);
  budget.spend(propagator.takeWork() + propagator.pieces.length / 8);
  for (let deeper = 1; deeper <= depth; deeper++) probe(propagator, budget, deeper);
  return count(propagator.pieces, (pieces) => !isSingle(pieces));
}

export interface FlowRating {
  /** The weakest that solves the level. */
  readonly technique: FlowTechnique;
  /** The cells that the technique before it leaves undecided. */
  readonly cells: number;
}

/** Nothing if no technique solves the board. */
export function rateBoard(board: FlowBoard, budget: Budget): FlowRating | undefined {
  let cells = board.width * board.height;
  for (const technique of TECHNIQUES) {
    const left = cellsLeftBy(technique, board, budget);
    if (left === 0) return { technique, cells };
    cells = left;
  }
  return undefined;
}
