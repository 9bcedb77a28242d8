import { type MoveMode, oppositeMode } from "../board/hauls.ts";
import { BipartiteMatcher, flipBit } from "../bounds/bipartite-matching.ts";
import type { SearchContext } from "../context.ts";
import type { LevelEnd } from "../level-end.ts";
import type { ProgressFeatures, ProgressHeuristic } from "./heuristic.ts";

/** The squares that hold crates at some point of a plan, and one that the worker can then reach. */
export interface PackingLayer {
  readonly squares: readonly number[];
  readonly worker: number;
}

/** Each layer adds crates to the one before, in any order, or moves one of them. The last is the targets. */
export type PackingPlan = readonly PackingLayer[];

interface Stage extends PackingLayer {
  readonly holds: Uint8Array;
  /** By square, whether the worker may be there: with the same crates, but shut in behind them, he cannot go on. */
  readonly allowsWorker: Uint8Array;
  /** The steps that are left once this stage is complete. */
  remaining: number;
  /** The set of the deliveries that are then still to come. */
  readonly pendingDeliveries: Int32Array;
  /** How many of its squares are empty in the position studied. */
  missing: number;
}

/** To fill a stage and be shut in by it is worse than to lack its last crate. */
const stepsFrom = (stage: Stage, missing: number, worker: number): number =>
  stage.remaining + (missing === 0 && !stage.allowsWorker[worker] ? 2 : missing);

const NO_CRATE = -1;
/** The `distance` of a position with every crate on a target. It falls as they move away. */
const DISTANCE_OFFSET = 2000;

/**
 * Measures progress along a plan: the latest stage that is complete, and how much of the next one is. A step that adds a
 * crate is a delivery, which can come from only some squares, past the crates placed by then. The strays are the crates
 * that cannot be matched with a delivery from where they stand. Crates that wait are better kept away from the targets,
 * so it favours moving the nearest one further off.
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
  /** By square, the set of the deliveries that can come from it. */
  readonly #sources: Int32Array;
  /** The indices of the stages that one haul could leave complete, latest first. */
  #near: number[] = [];
  #nearestCrate = NO_CRATE;
  /** What the matchmaker was last asked, and how many deliveries it left without a crate. */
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
    // A spare stage at each end saves tests for them.
    this.#stages = [{ squares: [], worker: 0 }, ...plan, plan[plan.length - 1]].map(({ squares, worker }) => {
      const holds = new Uint8Array(size);
      for (const square of squares) holds[square] = 1;
      const allowsWorker = new Uint8Array(size);
      position.load(squares);
      position.placeWorker(worker);
      for (const square of position.region.subarray(0, position.regionSize)) allowsWorker[square] = 1;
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
        // The plan does not tell how its first layer came about.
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

  /** Counts what each stage is missing, and returns the index of the latest that is complete. */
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

  /** How many of the deliveries after a stage cannot be given a crate, if one crate is left out. */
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
