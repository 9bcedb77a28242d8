// The solver's strategies that are built on FESS. Each is a search that the scheduler can run, and `portfolio.ts`
// decides how much work each one gets.
import type { Random } from "../../../../core/util/random.ts";
import { type MoveMode, oppositeMode, PULL, PUSH } from "../board/hauls.ts";
import type { ResumableSearch, SearchContext } from "../context.ts";
import { BidirectionalRepair } from "./bidirectional-repair.ts";
import { DistanceHeuristic } from "./distance-heuristic.ts";
import { ADVISORS, ALL_ADVISORS, FEATURE_ORDERS, progressKeyOf } from "./features.ts";
import { localSearch } from "./local-search.ts";
import { PackingOrderHeuristic } from "./packing-order.ts";
import { type FessOptions, FessSearch } from "./search.ts";
import { UnpackingHeuristic } from "./unpacking.ts";

/** The work for following a plan in the first round. Planning gets half as much, and both double with each round. */
const FIRST_ROUND_WORK = 20_000;

/** The crates only need to be fairly well spread out, so that search stops early. */
const SPREADING_PATIENCE = 60;

/** Hotspots say nothing about getting crates out of the way, so unpacking does not use their advisor. */
const UNPACKING_ADVISORS = ALL_ADVISORS & ~ADVISORS.hotspots;

export interface PackingOptions extends Omit<FessOptions, "advisors"> {
  readonly mode: MoveMode;
  /** `UnpackingHeuristic` explains `margin`, and its method `planOf` explains `isStrict`. */
  readonly margin: number;
  readonly isStrict?: boolean;
}

/** Runs a search for the given work, or until no step remains. Returns false if the search has run out of hauls. */
function* runFor(context: SearchContext, search: FessSearch, work: number, otherBytes = 0): Generator<number, boolean> {
  for (let spent = 0; spent < work && search.best?.remaining !== 0; yield search.bytes + otherBytes) {
    const start = context.budget.work;
    if (!search.advance()) return false;
    spent += context.budget.work - start;
  }
  return true;
}

/**
 * A pair of searches. The planner looks for a packing order from the far end, and the follower follows its best plan.
 */
class PlannedSearch {
  heuristic: PackingOrderHeuristic | undefined;
  follower: FessSearch | undefined;
  readonly #context: SearchContext;
  readonly #options: PackingOptions;
  readonly #unpacking: UnpackingHeuristic;
  readonly #planner: FessSearch;
  #followed = "";

  constructor(context: SearchContext, options: PackingOptions) {
    this.#context = context;
    this.#options = options;
    this.#unpacking = new UnpackingHeuristic(context, oppositeMode(options.mode), options.margin);
    const plannerOptions = {
      ...options,
      order: FEATURE_ORDERS.outOfPlanSecond,
      advisors: UNPACKING_ADVISORS,
      hasFineBuckets: false,
    };
    this.#planner = new FessSearch(context, this.#unpacking, plannerOptions);
  }

  /** Plans, and then follows the plan. A better plan restarts the follower. Returns whether there is more to try. */
  *runRound(work: number, otherBytes = 0): Generator<number, boolean> {
    const context = this.#context;
    const planner = this.#planner;
    const { mode, isStrict = false } = this.#options;
    yield* runFor(context, planner, work / 2, otherBytes + (this.follower?.bytes ?? 0));
    if (!planner.best) return false;
    if (!this.follower || progressKeyOf(planner.best) !== this.#followed) {
      const plan = this.#unpacking.planOf(planner.bestRoute(), isStrict);
      if (plan.length === 0) return false;
      this.#followed = progressKeyOf(planner.best);
      this.heuristic = new PackingOrderHeuristic(context, mode, plan);
      this.follower = new FessSearch(context, this.heuristic, { ...this.#options, advisors: ALL_ADVISORS });
    }
    return (
      (yield* runFor(context, this.follower, work, otherBytes + planner.bytes)) && this.follower.best?.remaining !== 0
    );
  }
}

/** Plans and follows with fixed options, in rounds of doubling length, until nothing is left to try. */
export function* followPackingOrder(context: SearchContext, options: PackingOptions): ResumableSearch {
  const planned = new PlannedSearch(context, options);
  let work = FIRST_ROUND_WORK;
  while (yield* planned.runRound(work)) work *= 2;
  return "ended";
}

/**
 * Tries one plan after another with random options, because a plan that works usually works soon. Where a plan gets
 * stuck, its route is repaired.
 */
export function* restartWithRandomPlans(context: SearchContext, random: Random): ResumableSearch {
  const repair = new BidirectionalRepair(context, random);
  for (;;) {
    const options = {
      mode: random.pick<MoveMode>([PUSH, PUSH, PULL]),
      margin: random.pick([1, 1, 2, 4, 7, Number.POSITIVE_INFINITY]),
      order: random.pick([
        FEATURE_ORDERS.corralsSecond,
        FEATURE_ORDERS.outOfPlanSecond,
        FEATURE_ORDERS.outOfPlanFirst,
        FEATURE_ORDERS.corralsFirst,
      ]),
      isStrict: random.below(2) > 0,
      resetsWeight: random.below(2) > 0,
      hasFineBuckets: random.below(2) > 0,
      noise: random.pick([2, 8, 20]),
      random,
    };
    const planned = new PlannedSearch(context, options);
    yield* planned.runRound(FIRST_ROUND_WORK, repair.bytes);
    const { heuristic, follower } = planned;
    if (!heuristic || !follower?.best) continue;
    let route = follower.bestRoute();
    if (random.below(2) > 0)
      route = yield* localSearch(context, heuristic, { ...options, advisors: ALL_ADVISORS }, route, repair.bytes);
    yield* repair.connect(route, options.mode);
  }
}

/**
 * Spreads the crates out from one end of the level, so that the order of placing them hardly matters. It then connects
 * the other end to that position.
 */
export function* spreadAndConnect(context: SearchContext, random: Random): ResumableSearch {
  const repair = new BidirectionalRepair(context, random);
  for (;;) {
    const mode = random.pick<MoveMode>([PULL, PULL, PULL, PUSH]);
    const order = random.pick([
      FEATURE_ORDERS.corralsThenDoors,
      FEATURE_ORDERS.outOfPlanThenCorrals,
      FEATURE_ORDERS.corralsThenSpread,
    ]);
    const options = { order, advisors: UNPACKING_ADVISORS, resetsWeight: random.below(2) > 0, noise: 4, random };
    const search = new FessSearch(context, new UnpackingHeuristic(context, mode, Number.POSITIVE_INFINITY), options);
    const route = yield* search.runUntilStalled(SPREADING_PATIENCE, repair.bytes);
    if (!route) return "ended";
    yield* repair.connect(route, mode);
  }
}

/** Moves the crates towards the goals without a plan. It suits levels whose goals can be filled in any order. */
export function* approachGoals(context: SearchContext): ResumableSearch {
  const heuristic = new DistanceHeuristic(context, PUSH);
  const advisors = ADVISORS.remaining | ADVISORS.corrals | ADVISORS.heuristic;
  yield* new FessSearch(context, heuristic, { order: FEATURE_ORDERS.remainingFirst, advisors }).runUntilStalled(
    Number.POSITIVE_INFINITY,
    heuristic.bytes,
  );
  return "ended";
}
