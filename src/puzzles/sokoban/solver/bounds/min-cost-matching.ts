// Finds the cheapest way to give every crate a target of its own, by the Hungarian method. The cost is a lower bound on
// the pushes that remain, and one push lowers it by at most one.
//
// The matching is kept from one position to the next, so only the crates that have moved are matched again.
import type { Budget } from "../../../../core/contract/budget.ts";
import type { Floor } from "../board/floor.ts";
import { UNREACHED } from "../board/hauls.ts";
import type { SokobanPosition } from "../board/position.ts";
import type { PushDistances } from "./push-distances.ts";

/** The cost of a position in which the crates cannot all be given targets. */
export const IMPOSSIBLE = 2 ** 24;
const NONE = -1;

/**
 * Each target has a price (its dual variable). Invariant: each crate holds the target for which the distance plus the
 * price is least.
 */
export class MinCostMatching {
  readonly #distances: PushDistances;
  readonly #budget: Budget;
  /** For each target, the stance of the crate that holds it, and its price. */
  readonly #holder: Int32Array;
  readonly #price: Float64Array;
  /** These three tables are indexed by stance. */
  readonly #needsTarget: Uint8Array;
  readonly #cheapest: Float64Array;
  readonly #cheapestStamp: Float64Array;
  #costCalls = 0;
  readonly #stances: Int32Array;
  readonly #slack: Float64Array;
  readonly #via: Int32Array;
  readonly #pending: Int32Array;

  constructor(floor: Floor, distances: PushDistances, budget: Budget) {
    const length = distances.columns;
    this.#distances = distances;
    this.#budget = budget;
    this.#holder = new Int32Array(length).fill(NONE);
    this.#price = new Float64Array(length);
    this.#needsTarget = new Uint8Array(4 * floor.size);
    this.#cheapest = new Float64Array(4 * floor.size);
    this.#cheapestStamp = new Float64Array(4 * floor.size);
    this.#stances = new Int32Array(length);
    this.#slack = new Float64Array(length);
    this.#via = new Int32Array(length);
    this.#pending = new Int32Array(length);
  }

  get bytes(): number {
    return this.#needsTarget.byteLength + 2 * this.#cheapest.byteLength;
  }

  /**
   * Frees the targets whose distances have changed. Each gets the lowest price at which no crate would rather have it
   * than its own target, so the rest of the matching can stay.
   */
  release(changed: readonly number[]): void {
    const { table } = this.#distances;
    const holder = this.#holder;
    const price = this.#price;
    const { length } = holder;
    for (const target of changed) holder[target] = NONE;
    for (const target of changed) {
      let least = Number.NEGATIVE_INFINITY;
      for (let held = 0; held < length; held++) {
        const row = holder[held] * length;
        if (holder[held] !== NONE && table[row + target] !== UNREACHED)
          least = Math.max(least, table[row + held] + price[held] - table[row + target]);
      }
      if (Number.isFinite(least)) price[target] = least;
    }
    this.#budget.spend((changed.length * length) / 400);
  }

  /** Returns the cost of the cheapest matching, or `IMPOSSIBLE`. There must be as many crates as targets. */
  cost({ crates, count, worker }: SokobanPosition): number {
    const { table } = this.#distances;
    const holder = this.#holder;
    const needsTarget = this.#needsTarget;
    const stances = this.#stances;
    this.#costCalls++;
    for (let slot = 0; slot < count; slot++) {
      stances[slot] = this.#distances.stanceOf(crates[slot], worker);
      needsTarget[stances[slot]] = 1;
    }
    for (let target = 0; target < count; target++) {
      if (holder[target] !== NONE && needsTarget[holder[target]]) needsTarget[holder[target]] = 0;
      else holder[target] = NONE;
    }
    let isPossible = true;
    for (let slot = 0; slot < count; slot++) {
      if (needsTarget[stances[slot]] && isPossible) isPossible = this.#augment(stances[slot]);
      needsTarget[stances[slot]] = 0;
    }
    this.#budget.spend(count / 16);
    if (!isPossible) return IMPOSSIBLE;
    let total = 0;
    for (let target = 0; target < count; target++) total += table[holder[target] * count + target];
    return total;
  }

  /**
   * Returns the least distance plus price from a stance to any target. If one crate changes its stance, `cost` rises by
   * at least as much as this value does.
   */
  cheapest(stance: number): number {
    if (this.#cheapestStamp[stance] === this.#costCalls) return this.#cheapest[stance];
    const { table } = this.#distances;
    const price = this.#price;
    this.#budget.spend(price.length / 400);
    let least = Number.POSITIVE_INFINITY;
    for (let target = 0, at = stance * price.length; target < price.length; target++, at++)
      if (table[at] !== UNREACHED && table[at] + price[target] < least) least = table[at] + price[target];
    this.#cheapestStamp[stance] = this.#costCalls;
    this.#cheapest[stance] = least;
    return least;
  }

  /** Matches one more crate along the cheapest augmenting path, which Dijkstra's algorithm finds. */
  #augment(newStance: number): boolean {
    const { table } = this.#distances;
    const holder = this.#holder;
    const price = this.#price;
    const slack = this.#slack;
    const via = this.#via;
    const pending = this.#pending;
    const { length } = holder;
    for (let target = 0; target < length; target++) {
      pending[target] = target;
      slack[target] = Number.POSITIVE_INFINITY;
    }
    let left = length;
    let reached = NONE;
    for (let stance = newStance, base = 0; stance !== NONE; ) {
      let nearest = 0;
      let least = Number.POSITIVE_INFINITY;
      for (let index = 0; index < left; index++) {
        const target = pending[index];
        const distance = table[stance * length + target];
        if (distance !== UNREACHED && base + distance + price[target] < slack[target]) {
          slack[target] = base + distance + price[target];
          via[target] = reached;
        }
        if (slack[target] < least || (slack[target] === least && holder[target] === NONE)) {
          least = slack[target];
          nearest = index;
        }
      }
      this.#budget.spend(left / 128);
      if (least === Number.POSITIVE_INFINITY) return false;
      reached = pending[nearest];
      pending[nearest] = pending[--left];
      pending[left] = reached;
      stance = holder[reached];
      if (stance !== NONE) base = least - table[stance * length + reached] - price[reached];
    }
    for (let index = left; index < length; index++) price[pending[index]] += slack[reached] - slack[pending[index]];
    for (; via[reached] !== NONE; reached = via[reached]) holder[reached] = holder[via[reached]];
    holder[reached] = newStance;
    return true;
  }
}
