// Describes one end of a level for the searches that start there. Pushes start from the starting position and aim for
// the goals. Pulls start from the solved position and aim for the crates' starting squares.
import type { Budget } from "../../../core/contract/budget.ts";
import { Corrals } from "./board/corrals.ts";
import { HaulSearch, type MoveMode, PUSH, UNREACHED } from "./board/hauls.ts";
import { SokobanPosition } from "./board/position.ts";
import { PushLowerBound } from "./bounds/lower-bound.ts";

/** The crates at one end of a level, their targets at the other end, and the distances between them. */
export class LevelEnd {
  readonly crates: Uint16Array;
  readonly targets: Uint16Array;
  /** One square from each region that the worker may be in at this end. */
  readonly workers: number[];
  /** For each square, the moves that a lone crate needs to reach the nearest target. */
  readonly nearest: Uint16Array;
  /** Holds 1 for each square from which a crate can reach no target. */
  readonly barred: Uint8Array;
  readonly bound: PushLowerBound;

  constructor(position: SokobanPosition, mode: MoveMode, budget: Budget) {
    const { floor } = position;
    this.crates = mode === PUSH ? floor.crates : floor.goals;
    this.targets = mode === PUSH ? floor.goals : floor.crates;
    this.workers = mode === PUSH ? [floor.worker] : finalWorkerRegions(new SokobanPosition(floor));
    this.nearest =
      mode === PUSH ? floor.toGoal : new HaulSearch(floor).distances(floor.crates, PUSH, floor.emptyBoard());
    this.barred = Uint8Array.from(this.nearest, (moves) => (moves === UNREACHED ? 1 : 0));
    budget.spend(floor.size / 4);
    this.bound = new PushLowerBound(position, mode, this.targets, budget);
  }

  get bytes(): number {
    return this.bound.bytes;
  }
}

/** Returns one square from each free region of the solved position, because the worker may finish in any of them. */
function finalWorkerRegions(position: SokobanPosition): number[] {
  const { goals, isGoal } = position.floor;
  position.load(goals);
  position.placeWorker(isGoal.indexOf(0));
  const corrals = new Corrals(position);
  corrals.find();
  return [position.worker, ...corrals.seeds.subarray(0, corrals.count)];
}
