import type { Budget } from "../../../../core/budget.ts";
import { type MoveMode, UNREACHED } from "../board/hauls.ts";
import type { SokobanPosition } from "../board/position.ts";
import { IMPOSSIBLE, MinCostMatching } from "./min-cost-matching.ts";
import { PushDistances } from "./push-distances.ts";

/** Past these, a table of distances to each target, or the matching of crates to them, takes too long. */
const MOST_PAIRS = 2_000_000;
const MOST_TARGETS = 400;
const NO_CRATE = -1;

/** A lower bound on the pushes, or pulls, that bring a position's crates to some targets. */
export class PushLowerBound {
  readonly #position: SokobanPosition;
  readonly #distances: PushDistances;
  /** Missing on a huge floor, where each crate simply counts its nearest target. */
  readonly #matching: MinCostMatching | undefined;
  /** The crate that `leastRise` was last asked about, and the cost of its cheapest target. */
  #lastCrate = NO_CRATE;
  #least = 0;

  constructor(position: SokobanPosition, mode: MoveMode, targets: Uint16Array, budget: Budget) {
    const { floor } = position;
    const isSmall =
      targets.length <= MOST_TARGETS && floor.size * targets.length <= Math.min(MOST_PAIRS, budget.bytes / 64);
    this.#position = position;
    this.#distances = new PushDistances(floor, isSmall ? targets.length : 1, mode, budget);
    this.#matching = isSmall ? new MinCostMatching(floor, this.#distances, budget) : undefined;
    this.setTargets(targets);
  }

  get bytes(): number {
    return this.#distances.bytes + (this.#matching?.bytes ?? 0);
  }

  /** Takes as many other targets. */
  setTargets(targets: Uint16Array): void {
    this.#distances.setTargets(targets);
    this.#matching?.reset();
  }

  /** The bound for the present position, or `IMPOSSIBLE`. */
  estimate(): number {
    this.#lastCrate = NO_CRATE;
    if (this.#matching) return this.#matching.cost(this.#position);
    const { crates, count, worker } = this.#position;
    let total = 0;
    for (let slot = 0; slot < count; slot++) total += this.#cheapest(this.#distances.stanceOf(crates[slot], worker));
    return Math.min(total, IMPOSSIBLE - 2 * UNREACHED);
  }

  /** After `estimate`: no more than what it would rise by with a move. */
  leastIncrease(crate: number, stance: number): number {
    if (crate !== this.#lastCrate) {
      this.#lastCrate = crate;
      this.#least = this.#cheapest(this.#distances.stanceOf(crate, this.#position.worker));
    }
    return this.#cheapest(stance) - this.#least;
  }

  #cheapest(stance: number): number {
    return this.#matching ? this.#matching.cheapest(stance) : this.#distances.table[stance];
  }
}
