// A lower bound on the pushes, or pulls, that bring the crates of a position to a set of targets. It is the cost of a
// minimum-cost matching of crates to targets. On a floor too large for that, it is the sum of each crate's distance to
// its nearest target.
import type { Budget } from "../../../../core/contract/budget.ts";
import { type MoveMode, UNREACHED } from "../board/hauls.ts";
import type { SokobanPosition } from "../board/position.ts";
import { IMPOSSIBLE, MinCostMatching } from "./min-cost-matching.ts";
import { PushDistances } from "./push-distances.ts";

/** Above these limits, the table of distances to each target, or the matching, takes too long to compute. */
const MOST_PAIRS = 2_000_000;
const MOST_TARGETS = 400;
const NO_CRATE = -1;

/** Computes the bound for whatever is loaded in the given position. */
export class PushLowerBound {
  readonly #position: SokobanPosition;
  readonly #distances: PushDistances;
  /** This is undefined on a floor that is too large for a matching. */
  readonly #matching: MinCostMatching | undefined;
  /** The crate of the last call to `leastIncrease`, and the cost of its cheapest target. */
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

  /** Replaces the targets. Their number must stay the same. */
  setTargets(targets: Uint16Array): void {
    const changed = this.#distances.setTargets(targets);
    this.#matching?.release(changed);
  }

  /** Returns the bound for the current position, or `IMPOSSIBLE`. */
  estimate(): number {
    this.#lastCrate = NO_CRATE;
    if (this.#matching) return this.#matching.cost(this.#position);
    const { crates, count, worker } = this.#position;
    let total = 0;
    for (let slot = 0; slot < count; slot++) total += this.#cheapest(this.#distances.stanceOf(crates[slot], worker));
    return Math.min(total, IMPOSSIBLE - 2 * UNREACHED);
  }

  /** Returns a lower bound on how much `estimate` changes if the crate moves to the stance. Call `estimate` first. */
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
