// The FESS heuristic that follows a packing order: a plan for the order in which the goals are filled, including any
// parking of crates on the way. `unpacking.ts` makes the plan.
//
// Progress is the latest stage of the plan that is complete, plus the part of the next stage that is done. A step that
// adds a crate is called a delivery. It can start from only some squares, because the crates placed earlier are in the
// way. A crate is out of plan if it cannot be matched with a delivery from where it stands.
import { type MoveMode, oppositeMode } from "../board/hauls.ts";
import { BipartiteMatcher, flipBit } from "../bounds/bipartite-matching.ts";
import type { SearchContext } from "../context.ts";
import type { LevelEnd } from "../level-end.ts";
import type { ProgressFeatures, ProgressHeuristic } from "./heuristic.ts";

/** The squares that hold crates at one point of a plan, and a square that the worker can reach at that point. */
export interface PackingLayer {
  readonly squares: readonly number[];
  readonly worker: number;
}

/** Each layer adds crates to the previous one, in any order, or moves one crate. The last layer is the targets. */
export type PackingPlan = readonly PackingLayer[];

interface Stage extends PackingLayer {
  readonly holds: Uint8Array;
  /**
   * Marks the squares where the worker may be. Anywhere else he is shut in by the stage's crates and cannot continue.
   */
  readonly allowsWorker: Uint8Array;
  /** The number of steps that remain once this stage is complete. */
  remaining: number;
  /** The bit set of the deliveries that come after this stage. */
  readonly pendingDeliveries: Int32Array;
  /** The number of this stage's squares that are empty in the evaluated position. */
  missing: number;
}

/** Counts the steps that remain. Filling a stage with the worker shut in counts as worse than lacking one crate. */
const stepsFrom = (stage: Stage, missing: number, worker: number): number =>
  stage.remaining + (missing === 0 && !stage.allowsWorker[worker] ? 2 : missing);

const NO_CRATE = -1;
/**
 * The `distance` of a position with every crate on a target. The value falls as the crates move away from the targets.
 */
const DISTANCE_OFFSET = 2000;

/**
 * Measures progress along a packing plan. Crates that wait for their turn are best kept away from the targets, so this
 * heuristic recommends moving the nearest one further away.
 */
export class PackingOrderHeuristic implements ProgressHeuristic {
  readonly mode: MoveMode;
  remaining = 0;
  outOfPlan = 0;
  distance = 0;
  readonly #context: SearchContext;
  readonly #levelEnd: LevelEnd;
  readonly #stages: Stage[];
  readonly #matcher: BipartiteMatcher;
  /** For each square, the bit set of the deliveries that can start from it. */
  readonly #sources: Int32Array;
  /** The indices of the stages that one haul could leave complete, latest first. */
  #near: number[] = [];
  #nearestCrate = NO_CRATE;
  /** The arguments and the result of the last call to `#match`, which is often repeated. */
  #matchedStage: Stage | undefined;
  #matchedWithout = NO_CRATE;
  #unmatched = 0;

  constructor(context: SearchContext, mode: MoveMode, plan: PackingPlan) {
    const { position } = context;
    const { size } = context.floor;
    this.mode = mode;
    this.#context = context;
    this.#levelEnd = context.levelEnd(mode);
    this.#matcher = new BipartiteMatcher(this.#levelEnd.targets.length);
    const { words } = this.#matcher;
    this.#sources = new Int32Array(size * words);
    // An extra stage at each end avoids bounds checks.
    this.#stages = [{ squares: [], worker: 0 }, ...plan, plan[plan.length - 1]].map(({ squares, worker }) => {
      const holds = new Uint8Array(size);
      for (const square of squares) holds[square] = 1;
      position.load(squares);
      position.placeWorker(worker);
      const allowsWorker = holds.map((_, square) => (position.reaches(square) ? 1 : 0));
      context.budget.spend(size / 16);
      return {
        squares,
        worker,
        holds,
        allowsWorker,
        remaining: 0,
        pendingDeliveries: new Int32Array(words),
        missing: 0,
      };
    });
    let deliveries = 0;
    for (let index = plan.length - 1; index >= 0; index--) {
      const [stage, following] = this.#stages.slice(index, index + 2);
      const added = following.squares.filter((square) => !stage.holds[square]);
      stage.remaining = following.remaining + added.length;
      stage.pendingDeliveries.set(following.pendingDeliveries);
      for (const square of following.squares.length > stage.squares.length ? added : []) {
        // The plan does not say how its first layer is reached, so no crates count as obstacles for that layer.
        this.#findSources(deliveries, square, index === 0 ? undefined : following);
        flipBit(stage.pendingDeliveries, deliveries++);
      }
    }
  }

  evaluate(): boolean {
    const { position, barred } = this.#context;
    const { nearest } = this.#levelEnd;
    const complete = this.#findStage();
    this.remaining = stepsFrom(this.#stages[complete + 1], this.#stages[complete + 1].missing, position.worker);
    this.#matchedStage = undefined;
    this.outOfPlan = this.#match(this.#stages[complete], NO_CRATE);
    this.distance = DISTANCE_OFFSET;
    for (let slot = 0; slot < position.count; slot++) this.distance -= nearest[position.crates[slot]];
    this.#nearestCrate = NO_CRATE;
    for (let slot = 0; slot < this.#context.count; slot++) {
      const crate = this.#context.crates[slot];
      const isNearer = this.#nearestCrate === NO_CRATE || nearest[crate] < nearest[this.#nearestCrate];
      if (isNearer && nearest[crate] > 0 && position.canMove(crate, this.mode, barred)) this.#nearestCrate = crate;
    }
    return true;
  }

  evaluateHaul(from: number, stance: number, after: ProgressFeatures): boolean {
    const to = stance >> 2;
    const worker = this.#context.floor.next[stance];
    const { nearest } = this.#levelEnd;
    after.distance = this.distance + nearest[from] - nearest[to];
    for (const index of this.#near) {
      const stage = this.#stages[index];
      if (stage.missing + stage.holds[from] - stage.holds[to] > 0 || !stage.allowsWorker[worker]) continue;
      const following = this.#stages[index + 1];
      after.remaining = stepsFrom(following, following.missing + following.holds[from] - following.holds[to], worker);
      after.outOfPlan = this.#match(stage, from);
      if (!stage.holds[to] && this.#matcher.canAddCrateAt(to)) after.outOfPlan--;
      break;
    }
    return from === this.#nearestCrate && after.distance < this.distance;
  }

  /** Counts the missing crates of each stage, and returns the index of the latest complete stage. */
  #findStage(): number {
    const { blocked, count, worker } = this.#context.position;
    const stages = this.#stages;
    let complete = 0;
    this.#near = [];
    for (let index = stages.length - 1; index >= 0; index--) {
      const stage = stages[index];
      const { squares } = stage;
      stage.missing = 0;
      for (let at = 0; at < squares.length; at++) stage.missing += 1 - blocked[squares[at]];
      if (stage.missing > 1 || index === stages.length - 1) continue;
      if (stage.missing === 0 && stage.allowsWorker[worker]) complete = Math.max(complete, index);
      this.#near.push(index);
    }
    this.#context.budget.spend((stages.length * count) / 400);
    return complete;
  }

  /** Counts the deliveries after a stage that cannot be matched with a crate, when the crate `without` is ignored. */
  #match(stage: Stage, without: number): number {
    if (stage === this.#matchedStage && without === this.#matchedWithout) return this.#unmatched;
    const { crates, count } = this.#context.position;
    const matcher = this.#matcher;
    this.#matchedStage = stage;
    this.#matchedWithout = without;
    this.#unmatched = count - stage.squares.length;
    matcher.begin(this.#sources, stage.pendingDeliveries);
    for (let slot = 0; slot < count; slot++) {
      const crate = crates[slot];
      if (crate !== without && !stage.holds[crate] && matcher.place(crate)) this.#unmatched--;
    }
    matcher.markFreeableTargets();
    this.#context.budget.spend((matcher.tries + count) / 64);
    return this.#unmatched;
  }

  #findSources(delivery: number, square: number, layer: PackingLayer | undefined): void {
    const { floor, haulSearch, budget } = this.#context;
    const blocked = floor.emptyBoard();
    for (const placed of layer?.squares ?? []) blocked[placed] = 1;
    if (layer) haulSearch.searchCrate(blocked, square, layer.worker, oppositeMode(this.mode), blocked);
    else haulSearch.searchFromAny([square], oppositeMode(this.mode), blocked);
    budget.spend(2 * haulSearch.work);
    for (let source = 0; source < floor.size; source++)
      if (source === square || haulSearch.reaches(source))
        flipBit(this.#sources, delivery, source * this.#matcher.words);
  }
}
