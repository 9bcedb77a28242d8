import type { Budget } from "../../../core/budget.ts";
import { Bound } from "./bound.ts";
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
  readonly bound: Bound;

  constructor(position: Position, way: Way, budget: Budget) {
    const { floor } = position;
    this.crates = way === PUSH ? floor.crates : floor.goals;
    this.targets = way === PUSH ? floor.goals : floor.crates;
    this.workers = way === PUSH ? [floor.worker] : lastRegions(new Position(floor));
    this.nearest = way === PUSH ? floor.toGoal : new Hauls(floor).distances(floor.crates, PUSH, floor.emptyBoard());
    this.barred = Uint8Array.from(this.nearest, (moves) => (moves === UNREACHED ? 1 : 0));
    budget.spend(floor.size / 4);
    this.bound = new Bound(position, way, this.targets, budget);
  }

  get bytes(): number {
    return this.bound.bytes;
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
