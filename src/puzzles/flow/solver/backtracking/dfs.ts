import type { Budget } from "../../../../core/budget.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import { isSingle, type PieceRules } from "../model/pieces.ts";
import { PiecePropagator } from "../model/propagator.ts";
import type { RoutingSearch } from "../model/routing-search.ts";

/** Depth-first search: lays the first piece of the first open site, and on failure rules that piece out. */
export class RoutingDfs implements RoutingSearch {
  protected readonly propagator: PiecePropagator;
  protected readonly order: Int32Array;
  /** Besides its changes of the wiring. */
  protected workPerChoice = 0.05;
  /** How many choices are in force. */
  #depth = 0;
  /** By depth: where in the order it chose, and the wiring's mark before it did. */
  readonly #places: Int32Array;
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
      // One call serves both cases, as the compiler copies the callee into each, which a short run pays for.
      const site = order[this.#place];
      const first = pieces[site] & -pieces[site];
      this.#isConsistent = propagator.restrict(site, isChoosing ? first : ~first);
    }
    return "exhausted";
  }

  /** Asked before each choice, when all sites before that place are settled. */
  protected shouldExpand(_place: number): boolean {
    return true;
  }

  /** Told that the sites from that place on are open again. */
  protected onBacktrack(_place: number): void {}
}

/** From one corner outwards, where mistakes show sooner than row by row. */
export function diagonalDfs(board: FlowBoard, pieceRules: PieceRules, orientation = 0): RoutingDfs {
  const padded = new PaddedBoard(board, orientation);
  return new RoutingDfs(new PiecePropagator(padded, pieceRules), padded.grid.byDiagonals);
}
