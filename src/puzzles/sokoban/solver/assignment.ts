import type { Budget } from "../../../core/budget.ts";
import type { Floor } from "./floor.ts";
import { Hauls, PULL, PUSH, UNREACHED, type Way } from "./hauls.ts";
import type { Position } from "./position.ts";

/** Past this many pairs of a square and a target, the table would take over a second to fill. */
const MOST_PAIRS = 2_000_000;
const MOST_TARGETS = 400;

/** How many pushes, or pulls, a lone crate needs from each stance to each of some targets. */
export class Distances {
  /** At `stance * targets.length + target`. */
  readonly table: Uint16Array;
  readonly targets: Uint16Array;
  readonly #hauls: Hauls;

  /** Nothing if the floor is too large for such a table, or the budget ends. */
  static of(floor: Floor, targets: Uint16Array, way: Way, budget: Budget): Distances | undefined {
    const pairs = floor.size * targets.length;
    if (targets.length > MOST_TARGETS || pairs > Math.min(MOST_PAIRS, budget.bytes / 64)) return undefined;
    const distances = new Distances(floor, targets, way, budget);
    return budget.isSpent ? undefined : distances;
  }

  private constructor(floor: Floor, targets: Uint16Array, way: Way, budget: Budget) {
    const hauls = new Hauls(floor);
    const empty = floor.emptyBoard();
    const { length } = targets;
    this.#hauls = hauls;
    this.targets = targets;
    this.table = new Uint16Array(4 * floor.size * length).fill(UNREACHED);
    for (let target = 0; target < length && budget.spend(hauls.work); target++) {
      hauls.fromAny([targets[target]], way === PUSH ? PULL : PUSH, empty, true);
      for (let index = 0; index < hauls.count; index++) {
        for (let side = 0; side < 4; side++) {
          if (!(hauls.sides[index] & (1 << side))) continue;
          const stance = (hauls.stances[index] & ~3) + side;
          this.table[stance * length + target] = Math.min(hauls.lengths[index], UNREACHED - 1);
        }
      }
    }
  }

  /** The same stance for every square of the worker's from which the crate has the same moves. */
  stanceOf(crate: number, worker: number): number {
    const { blocks } = this.#hauls;
    return 4 * crate + 31 - Math.clz32(blocks.joined(crate, blocks.sideTowards(crate, worker)));
  }
}

export const IMPOSSIBLE = 2 ** 24;
const NONE = -1;

/**
 * The cheapest way to give every crate a target of its own: a lower bound on the moves left, which one move lowers by
 * one at most. The Hungarian method, kept from one position to the next so that only crates that differ are placed anew.
 * Invariant: a crate's target is its cheapest, counting the targets' prices.
 */
export class Assignment {
  readonly #distances: Distances;
  readonly #budget: Budget;
  /** By target: the stance of the crate that has it, and its price. */
  readonly #holder: Int32Array;
  readonly #price: Float64Array;
  /** By stance. */
  readonly #isWanted: Uint8Array;
  readonly #stances: Int32Array;
  readonly #slack: Float64Array;
  readonly #via: Int32Array;
  readonly #pending: Int32Array;

  constructor(floor: Floor, distances: Distances, budget: Budget) {
    const { length } = distances.targets;
    this.#distances = distances;
    this.#budget = budget;
    this.#holder = new Int32Array(length).fill(NONE);
    this.#price = new Float64Array(length);
    this.#isWanted = new Uint8Array(4 * floor.size);
    this.#stances = new Int32Array(length);
    this.#slack = new Float64Array(length);
    this.#via = new Int32Array(length);
    this.#pending = new Int32Array(length);
  }

  /** The cost for a position with as many crates as there are targets, or `IMPOSSIBLE`. */
  cost({ crates, count, worker }: Position): number {
    const { table } = this.#distances;
    const holder = this.#holder;
    const isWanted = this.#isWanted;
    const stances = this.#stances;
    for (let slot = 0; slot < count; slot++) {
      stances[slot] = this.#distances.stanceOf(crates[slot], worker);
      isWanted[stances[slot]] = 1;
    }
    for (let target = 0; target < count; target++) {
      if (holder[target] !== NONE && isWanted[holder[target]]) isWanted[holder[target]] = 0;
      else holder[target] = NONE;
    }
    let isPossible = true;
    for (let slot = 0; slot < count; slot++) {
      if (isWanted[stances[slot]] && isPossible) isPossible = this.#place(stances[slot]);
      isWanted[stances[slot]] = 0;
    }
    this.#budget.spend(count / 16);
    if (!isPossible) return IMPOSSIBLE;
    let total = 0;
    for (let target = 0; target < count; target++) total += table[holder[target] * count + target];
    return total;
  }

  /** After `cost`: no more than what it would rise by if one crate had another stance. */
  leastRise(from: number, to: number): number {
    return this.#cheapest(to) - this.#cheapest(from);
  }

  #cheapest(stance: number): number {
    const { table } = this.#distances;
    const price = this.#price;
    let least = Number.POSITIVE_INFINITY;
    for (let target = 0, at = stance * price.length; target < price.length; target++, at++)
      if (table[at] !== UNREACHED && table[at] + price[target] < least) least = table[at] + price[target];
    return least;
  }

  /** Finds the cheapest chain of exchanges that ends at a free target, by Dijkstra's method. */
  #place(newcomer: number): boolean {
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
    for (let stance = newcomer, base = 0; stance !== NONE; ) {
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
    holder[reached] = newcomer;
    return true;
  }
}
