import type { Budget } from "../../../core/budget.ts";
import { Assignment, Distances } from "./assignment.ts";
import { Corrals } from "./corrals.ts";
import { Hauls, PUSH, UNREACHED, type Way } from "./hauls.ts";
import { Position } from "./position.ts";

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
  /** Missing on a huge floor. */
  readonly distances: Distances | undefined;
  readonly #assignment: Assignment | undefined;
  readonly #position: Position;

  constructor(position: Position, way: Way, budget: Budget) {
    const { floor } = position;
    this.#position = position;
    this.crates = way === PUSH ? floor.crates : floor.goals;
    this.targets = way === PUSH ? floor.goals : floor.crates;
    this.workers = way === PUSH ? [floor.worker] : lastRegions(new Position(floor));
    this.nearest = way === PUSH ? floor.toGoal : new Hauls(floor).distances(floor.crates, PUSH, floor.emptyBoard());
    this.barred = Uint8Array.from(this.nearest, (moves) => (moves === UNREACHED ? 1 : 0));
    budget.spend(floor.size / 4);
    this.distances = Distances.of(floor, this.targets, way, budget);
    this.#assignment = this.distances && new Assignment(floor, this.distances, budget);
  }

  /** A lower bound on the moves from the present position to the other end, or `IMPOSSIBLE`. */
  estimate(): number {
    if (this.#assignment) return this.#assignment.cost(this.#position);
    const { crates, count } = this.#position;
    let total = 0;
    for (let slot = 0; slot < count; slot++) total += this.nearest[crates[slot]];
    return total;
  }

  /** After `estimate`: no more than what it would rise by with a move. */
  leastRise(crate: number, stance: number): number {
    if (!this.distances || !this.#assignment) return this.nearest[stance >> 2] - this.nearest[crate];
    return this.#assignment.leastRise(this.distances.stanceOf(crate, this.#position.worker), stance);
  }
}

function lastRegions(position: Position): number[] {
  const { goals, isGoal } = position.floor;
  position.load(goals);
  position.placeWorker(isGoal.indexOf(0));
  const corrals = new Corrals(position);
  corrals.find();
  return [position.worker, ...Array.from(corrals.starts.subarray(0, corrals.count), (start) => corrals.squares[start])];
}
