// Estimates the pushes, or pulls, that remain, by matching crates with targets and swapping two crates' targets wherever
// that saves moves (2-opt). The result may exceed the cheapest matching, so it is no lower bound. In return it needs no
// state but the order of the crates, and it takes linear time for each move.
import type { Budget } from "../../../../core/contract/budget.ts";
import type { Floor } from "../board/floor.ts";
import { HaulSearch, type MoveMode, oppositeMode } from "../board/hauls.ts";

/** Longer distances, and targets that cannot be reached, count as this many moves. */
const FAR = 250;
/** A crate that is not on any target counts as this many moves more. */
const OFF_TARGET_COST = 2;

/** In a list of crates, the crate at each index is matched with the target at the same index. */
export class SwapMatching {
  readonly #count: number;
  /** The cost of taking a lone crate from a square to a target, at `square * count + target`. */
  readonly #distances: Uint8Array;

  constructor(floor: Floor, mode: MoveMode, targets: Uint16Array, budget: Budget) {
    const haulSearch = new HaulSearch(floor);
    const empty = floor.emptyBoard();
    const extraCosts = new Uint8Array(floor.size).fill(OFF_TARGET_COST);
    for (const square of targets) extraCosts[square] = 0;
    this.#count = targets.length;
    this.#distances = new Uint8Array(floor.size * targets.length);
    for (const [target, square] of targets.entries()) {
      const distances = haulSearch.distances([square], oppositeMode(mode), empty);
      for (let from = 0; from < floor.size; from++)
        this.#distances[from * targets.length + target] = Math.min(distances[from], FAR) + extraCosts[from];
      budget.spend(haulSearch.work);
    }
  }

  /** Returns the total cost of the list of crates that begins at `start`. */
  cost(crates: Uint8Array, start: number): number {
    const count = this.#count;
    let total = 0;
    for (let target = 0; target < count; target++) total += this.#distances[crates[start + target] * count + target];
    return total;
  }

  /** Swaps the crate at one index of the list with another, for as long as that lowers the cost. */
  improve(crates: Uint8Array, start: number, target: number): void {
    const count = this.#count;
    const distances = this.#distances;
    for (;;) {
      const row = crates[start + target] * count;
      let bestGain = 0;
      let best = 0;
      for (let other = 0; other < count; other++) {
        const otherRow = crates[start + other] * count;
        const gain =
          distances[row + target] + distances[otherRow + other] - distances[row + other] - distances[otherRow + target];
        if (gain <= bestGain) continue;
        bestGain = gain;
        best = other;
      }
      if (bestGain === 0) return;
      const crate = crates[start + target];
      crates[start + target] = crates[start + best];
      crates[start + best] = crate;
    }
  }
}
