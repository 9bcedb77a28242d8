import type { Budget } from "../../../core/budget.ts";
import { Assignment, IMPOSSIBLE } from "./assignment.ts";
import { Distances } from "./distances.ts";
import { UNREACHED, type Way } from "./hauls.ts";
import type { Position } from "./position.ts";

/** Past these, a table of distances to each target, or the matching of crates to them, takes too long. */
const MOST_PAIRS = 2_000_000;
const MOST_TARGETS = 400;
const NO_CRATE = -1;

/** A lower bound on the pushes, or pulls, that bring a position's crates to some targets. */
export class Bound {
  readonly #position: Position;
  readonly #distances: Distances;
  /** Missing on a huge floor, where each crate simply counts its nearest target. */
  readonly #assignment: Assignment | undefined;
  /** The crate that `leastRise` was last asked about, and the cost of its cheapest target. */
  #lastCrate = NO_CRATE;
  #least = 0;

  constructor(position: Position, way: Way, targets: Uint16Array, budget: Budget) {
    const { floor } = position;
    const isSmall =
      targets.length <= MOST_TARGETS && floor.size * targets.length <= Math.min(MOST_PAIRS, budget.bytes / 64);
    this.#position = position;
    this.#distances = new Distances(floor, isSmall ? targets.length : 1, way, budget);
    this.#assignment = isSmall ? new Assignment(floor, this.#distances, budget) : undefined;
    this.aimAt(targets);
  }

  get bytes(): number {
    return this.#distances.bytes + (this.#assignment?.bytes ?? 0);
  }

  /** Takes as many other targets. */
  aimAt(targets: Uint16Array): void {
    this.#distances.aimAt(targets);
    this.#assignment?.reset();
  }

  /** The bound for the present position, or `IMPOSSIBLE`. */
  estimate(): number {
    this.#lastCrate = NO_CRATE;
    if (this.#assignment) return this.#assignment.cost(this.#position);
    const { crates, count, worker } = this.#position;
    let total = 0;
    for (let slot = 0; slot < count; slot++) total += this.#cheapest(this.#distances.stanceOf(crates[slot], worker));
    return Math.min(total, IMPOSSIBLE - 2 * UNREACHED);
  }

  /** After `estimate`: no more than what it would rise by with a move. */
  leastRise(crate: number, stance: number): number {
    if (crate !== this.#lastCrate) {
      this.#lastCrate = crate;
      this.#least = this.#cheapest(this.#distances.stanceOf(crate, this.#position.worker));
    }
    return this.#cheapest(stance) - this.#least;
  }

  #cheapest(stance: number): number {
    return this.#assignment ? this.#assignment.cheapest(stance) : this.#distances.table[stance];
  }
}
