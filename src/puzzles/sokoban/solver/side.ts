import type { Budget } from "../../../core/budget.ts";
import { Assignment, IMPOSSIBLE } from "./assignment.ts";
import { Corrals } from "./corrals.ts";
import { Distances } from "./distances.ts";
import { Hauls, PUSH, UNREACHED, type Way } from "./hauls.ts";
import { Position } from "./position.ts";

/** Past these, a table of distances to each target, or the matching of crates to them, takes too long. */
const MOST_PAIRS = 2_000_000;
const MOST_TARGETS = 400;

/** One end of a level, and what is known of the way from it to the other: by pushes from the start, or pulls from the end. */
export class Side {
  readonly crates: Uint16Array;
  readonly targets: Uint16Array;
  /** A square of each region that the worker may be in at this end. */
  readonly workers: number[];
  /** By square, the moves that a lone crate needs to the nearest target. */
  readonly nearest: Uint16Array;
  /** The squares from which it reaches none. */
  readonly barred: Uint8Array;
  readonly #distances: Distances;
  /** Missing on a huge floor, where each crate simply counts its nearest target. */
  readonly #assignment: Assignment | undefined;
  readonly #position: Position;
  /** The crate that `leastRise` was last asked about, and its cheapest target's cost. */
  #lastCrate = -1;
  #least = 0;

  constructor(position: Position, way: Way, budget: Budget) {
    const { floor } = position;
    this.#position = position;
    this.crates = way === PUSH ? floor.crates : floor.goals;
    this.targets = way === PUSH ? floor.goals : floor.crates;
    this.workers = way === PUSH ? [floor.worker] : lastRegions(new Position(floor));
    this.nearest = way === PUSH ? floor.toGoal : new Hauls(floor).distances(floor.crates, PUSH, floor.emptyBoard());
    this.barred = Uint8Array.from(this.nearest, (moves) => (moves === UNREACHED ? 1 : 0));
    budget.spend(floor.size / 4);
    const isSmall =
      this.targets.length <= MOST_TARGETS &&
      floor.size * this.targets.length <= Math.min(MOST_PAIRS, budget.bytes / 64);
    const groups = isSmall ? Array.from(this.targets, (target) => [target]) : [[...this.targets]];
    this.#distances = new Distances(floor, groups, way, budget);
    this.#assignment = isSmall ? new Assignment(floor, this.#distances, budget) : undefined;
  }

  get bytes(): number {
    return this.#distances.table.byteLength;
  }

  /** A lower bound on the moves from the present position to the other end, or `IMPOSSIBLE`. */
  estimate(): number {
    this.#lastCrate = -1;
    if (this.#assignment) return this.#assignment.cost(this.#position);
    const { crates, count, worker } = this.#position;
    let total = 0;
    for (let slot = 0; slot < count; slot++)
      total += this.#distances.table[this.#distances.stanceOf(crates[slot], worker)];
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

function lastRegions(position: Position): number[] {
  const { goals, isGoal } = position.floor;
  position.load(goals);
  position.placeWorker(isGoal.indexOf(0));
  const corrals = new Corrals(position);
  corrals.find();
  return [position.worker, ...corrals.seeds.subarray(0, corrals.count)];
}
