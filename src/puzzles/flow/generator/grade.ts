import type { Budget } from "../../../core/budget.ts";
import { count } from "../../../core/lists.ts";
import type { Grade } from "../../../core/menu.ts";
import type { Board } from "../board.ts";
import { Lattice } from "../solver/lattice.ts";
import { isSingle, REAL, type Rulebook, TAUT } from "../solver/pieces.ts";
import { probe } from "../solver/probe.ts";
import { Wiring } from "../solver/wiring.ts";

export interface Technique {
  readonly name: string;
  readonly grade: Grade;
  readonly rulebook: Rulebook;
  /** How deep trials lie within trials. */
  readonly depth: number;
}

/** Weakest first. */
export const TECHNIQUES: readonly Technique[] = [
  { name: "degrees", grade: "easy", rulebook: REAL, depth: 0 },
  { name: "corner rule", grade: "medium", rulebook: TAUT, depth: 0 },
  { name: "probing", grade: "hard", rulebook: TAUT, depth: 1 },
  { name: "nested probing", grade: "hard", rulebook: TAUT, depth: 2 },
];

/** How many cells a technique leaves undecided on a board with a taut solution. */
export function leftBy({ rulebook, depth }: Technique, board: Board, budget: Budget): number {
  const wiring = new Wiring(new Lattice(board), rulebook);
  budget.spend(wiring.takeWork() + wiring.pieces.length / 8);
  for (let deeper = 1; deeper <= depth; deeper++) probe(wiring, budget, deeper);
  return count(wiring.pieces, (pieces) => !isSingle(pieces));
}

export interface Rating {
  /** The weakest that solves the level. */
  readonly technique: Technique;
  /** The cells that the technique before it leaves undecided. */
  readonly cells: number;
}

/** Nothing if no technique solves the board. */
export function rate(board: Board, budget: Budget): Rating | undefined {
  let cells = board.width * board.height;
  for (const technique of TECHNIQUES) {
    const left = leftBy(technique, board, budget);
    if (left === 0) return { technique, cells };
    cells = left;
  }
  return undefined;
}
