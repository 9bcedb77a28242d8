import type { Budget } from "../../../core/budget.ts";
import type { Board, Routing } from "../board.ts";
import { Lattice } from "./lattice.ts";
import { isSingle, type Rulebook } from "./pieces.ts";
import { Wiring } from "./wiring.ts";

/** A search that can be taken up again where its budget ended. */
export interface Search {
  /** The next routing. */
  next(budget: Budget): Routing | "exhausted" | "paused";
}

/** Depth-first search: lays the first piece of the first open site, and on failure rules that piece out. */
export class Descent implements Search {
  protected readonly wiring: Wiring;
  protected readonly order: Int32Array;
  /** Besides its changes of the wiring. */
  protected workPerChoice = 0.05;
  /** How many choices are in force. */
  #depth = 0;
  /** By depth: where in the order it chose, and the wiring's mark before it did. */
  readonly #places: Int32Array;
  readonly #marks: Int32Array;
  #place = 0;
  #isAlive: boolean;

  constructor(wiring: Wiring, order: Int32Array) {
    this.wiring = wiring;
    this.order = order;
    this.#places = new Int32Array(order.length);
    this.#marks = new Int32Array(order.length);
    this.#isAlive = wiring.isSound;
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    const { wiring, order } = this;
    const { pieces } = wiring;
    while (this.#isAlive || this.#depth > 0) {
      if (!budget.spend(wiring.takeWork() + this.workPerChoice)) return "paused";
      const isChoosing = this.#isAlive;
      if (isChoosing) {
        let place = this.#place;
        while (place < order.length && isSingle(pieces[order[place]])) place++;
        this.#place = place;
        this.#isAlive = false;
        if (place === order.length) return wiring.routing();
        if (!this.mayGoOn(place)) continue;
        this.#places[this.#depth] = place;
        this.#marks[this.#depth++] = wiring.length;
      } else {
        this.#place = this.#places[--this.#depth];
        wiring.undo(this.#marks[this.#depth]);
        this.retreatTo(this.#place);
      }
      // One call serves both cases, as the compiler copies the callee into each, which a short run pays for.
      const site = order[this.#place];
      const first = pieces[site] & -pieces[site];
      this.#isAlive = wiring.restrict(site, isChoosing ? first : ~first);
    }
    return "exhausted";
  }

  /** Asked before each choice, when all sites before that place are settled. */
  protected mayGoOn(_place: number): boolean {
    return true;
  }

  /** Told that the sites from that place on are open again. */
  protected retreatTo(_place: number): void {}
}

/** From one corner outwards, where mistakes show sooner than row by row. */
export function diagonalDescent(board: Board, rulebook: Rulebook, orientation = 0): Descent {
  const lattice = new Lattice(board, orientation);
  return new Descent(new Wiring(lattice, rulebook), lattice.layout.byDiagonals);
}
