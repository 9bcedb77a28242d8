// Grades a level by the weakest technique that solves it without a search. The techniques are constraint propagation,
// propagation with the corner rule, and probing at one or two levels.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Grade } from "../../../core/contract/menu.ts";
import { count } from "../../../core/util/lists.ts";
import type { FlowBoard } from "../board.ts";
import { linkGraphOf } from "../solver/links/link-graph.ts";
import { LinkPropagator } from "../solver/links/propagator.ts";
import { PaddedBoard } from "../solver/model/padded-board.ts";
import { GAME_RULES, isSingle, type PieceRules, TAUT_RULES } from "../solver/model/pieces.ts";
import { probe } from "../solver/model/probe.ts";
import { PiecePropagator } from "../solver/model/propagator.ts";

export interface FlowTechnique {
  readonly name: string;
  readonly grade: Grade;
  readonly pieceRules: PieceRules;
  /** How deeply trials are nested. With 0, the technique makes no trials. */
  readonly depth: number;
}

/** The techniques, from the weakest to the strongest. */
export const TECHNIQUES: readonly FlowTechnique[] = [
  { name: "degrees", grade: "easy", pieceRules: GAME_RULES, depth: 0 },
  { name: "corner rule", grade: "medium", pieceRules: TAUT_RULES, depth: 0 },
  { name: "probing", grade: "hard", pieceRules: TAUT_RULES, depth: 1 },
  { name: "nested probing", grade: "hard", pieceRules: TAUT_RULES, depth: 2 },
];

/**
 * Counts the cells that a technique leaves undecided. The board must have a solution that fills it, in which no path
 * runs beside itself.
 */
export function cellsLeftBy({ pieceRules, depth }: FlowTechnique, board: FlowBoard, budget: Budget): number {
  if (!board.graph.isGrid) {
    const links = new LinkPropagator(linkGraphOf(board), pieceRules.isTaut);
    budget.spend(links.takeWork() + board.graph.size / 4);
    for (let deeper = 1; deeper <= depth; deeper++) links.probe(budget, deeper);
    return links.undecidedSiteCount();
  }
  const propagator = new PiecePropagator(new PaddedBoard(board), pieceRules);
  budget.spend(propagator.takeWork() + propagator.pieces.length / 8);
  for (let deeper = 1; deeper <= depth; deeper++) probe(propagator, budget, deeper);
  return count(propagator.pieces, (pieces) => !isSingle(pieces));
}

export interface FlowRating {
  /** The weakest technique that solves the level. */
  readonly technique: FlowTechnique;
  /** The number of cells that the next weaker technique leaves undecided. */
  readonly cells: number;
}

/** Rates a board. Returns undefined if no technique solves it. */
export function rateBoard(board: FlowBoard, budget: Budget): FlowRating | undefined {
  let cells = board.graph.places.length;
  for (const technique of TECHNIQUES) {
    const left = cellsLeftBy(technique, board, budget);
    if (left === 0) return { technique, cells };
    cells = left;
  }
  return undefined;
}
