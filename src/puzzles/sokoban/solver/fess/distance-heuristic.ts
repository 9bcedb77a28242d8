// A FESS heuristic that needs no packing order. It counts the crates that are not on a target, and recommends hauls
// that reduce the lower bound on the remaining pushes.
import type { MoveMode } from "../board/hauls.ts";
import { PushLowerBound } from "../bounds/lower-bound.ts";
import { IMPOSSIBLE } from "../bounds/min-cost-matching.ts";
import type { SearchContext } from "../context.ts";
import type { ProgressFeatures, ProgressHeuristic } from "./heuristic.ts";

/** Steers a search towards a set of target squares, which may be filled in any order. */
export class DistanceHeuristic implements ProgressHeuristic {
  readonly mode: MoveMode;
  remaining = 0;
  outOfPlan = 0;
  distance = 0;
  readonly #context: SearchContext;
  readonly #bound: PushLowerBound;
  /** Holds 0 for each target square and 1 for any other. */
  readonly #isOffTarget: Uint8Array;

  /** The targets start as the crates' squares at the other end of the level. `setTargets` changes them. */
  constructor(context: SearchContext, mode: MoveMode) {
    const { targets } = context.levelEnd(mode);
    this.mode = mode;
    this.#context = context;
    this.#bound = new PushLowerBound(context.position, mode, targets, context.budget);
    this.#isOffTarget = new Uint8Array(context.floor.size);
    this.setTargets(targets);
  }

  get bytes(): number {
    return this.#bound.bytes;
  }

  setTargets(targets: Uint16Array): void {
    this.#bound.setTargets(targets);
    this.#isOffTarget.fill(1);
    for (const target of targets) this.#isOffTarget[target] = 0;
  }

  evaluate(): boolean {
    const { crates, count } = this.#context.position;
    this.remaining = 0;
    for (let slot = 0; slot < count; slot++) this.remaining += this.#isOffTarget[crates[slot]];
    this.distance = this.#bound.estimate();
    return this.distance < IMPOSSIBLE;
  }

  evaluateHaul(from: number, stance: number, after: ProgressFeatures): boolean {
    after.remaining = this.remaining - this.#isOffTarget[from] + this.#isOffTarget[stance >> 2];
    after.distance = this.distance + this.#bound.leastIncrease(from, stance);
    return after.distance < this.distance;
  }
}
