// Depth-first search with constraint propagation. It visits the sites in a fixed order, and places the first possible
// piece on the first undecided site. If that leads to a contradiction, it backtracks and rules that piece out.
import type { Budget } from "../../../../core/contract/budget.ts";
import type { GridBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import { isSingle, type PieceRules } from "../model/pieces.ts";
import { PiecePropagator } from "../model/propagator.ts";
import type { RoutingSearch } from "../model/routing-search.ts";

/** Lists all routings that obey the propagator's rules. A subclass can prune the search with `shouldExpand`. */
export class RoutingDfs implements RoutingSearch {
  protected readonly propagator: PiecePropagator;
  protected readonly order: Int32Array;
  /** The work that is charged for each choice, in addition to the propagator's work. */
  protected workPerChoice = 0.05;
  /** The number of choices that are in force. */
  #depth = 0;
  /** For each depth, the index in `order` of the site that was chosen. */
  readonly #places: Int32Array;
  /** For each depth, the length of the propagator's trail before the choice. */
  readonly #marks: Int32Array;
  #place = 0;
  #isConsistent: boolean;

  constructor(propagator: PiecePropagator, order: Int32Array) {
    this.propagator = propagator;
    this.order = order;
    this.#places = new Int32Array(order.length);
    this.#marks = new Int32Array(order.length);
    this.#isConsistent = propagator.isConsistent;
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    const { propagator, order } = this;
    const { pieces } = propagator;
    while (this.#isConsistent || this.#depth > 0) {
      if (!budget.spend(propagator.takeWork() + this.workPerChoice)) return "paused";
      const isChoosing = this.#isConsistent;
      if (isChoosing) {
        let place = this.#place;
        while (place < order.length && isSingle(pieces[order[place]])) place++;
        this.#place = place;
        this.#isConsistent = false;
        if (place === order.length) return propagator.routing();
        if (!this.shouldExpand(place)) continue;
        this.#places[this.#depth] = place;
        this.#marks[this.#depth++] = propagator.length;
      } else {
        this.#place = this.#places[--this.#depth];
        propagator.undo(this.#marks[this.#depth]);
        this.onBacktrack(this.#place);
      }
      // Choosing a piece and ruling it out share one call. V8 inlines `restrict` at every call, and compiling it twice
      // would slow down short runs.
      const site = order[this.#place];
      const first = pieces[site] & -pieces[site];
      this.#isConsistent = propagator.restrict(site, isChoosing ? first : ~first);
    }
    return "exhausted";
  }

  /** Is called before each choice, when all sites before that index are decided. Returning false prunes the branch. */
  protected shouldExpand(_place: number): boolean {
    return true;
  }

  /** Is called after backtracking, when the sites from that index on may be undecided again. */
  protected onBacktrack(_place: number): void {}
}

/**
 * Starts a search that goes diagonal by diagonal from one corner. Contradictions show sooner that way than row by row.
 */
export function diagonalDfs(board: GridBoard, pieceRules: PieceRules, orientation = 0): RoutingDfs {
  const padded = new PaddedBoard(board, orientation);
  return new RoutingDfs(new PiecePropagator(padded, pieceRules), padded.grid.byDiagonals);
}
