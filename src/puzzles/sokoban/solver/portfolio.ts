// Chooses which searches run on a level, and what share of the work each gets. No single search suits every level, so
// several take turns. The mix was tuned on XSokoban, YASGen and every tenth level of the Large Test Suite, starting with
// the first.
import { seededRandom } from "../../../core/util/random.ts";
import { fitsBidirectionalSearch, searchFromBothEnds } from "./bidirectional/search.ts";
import { PULL, PUSH } from "./board/hauls.ts";
import { fitsPairTables, type SearchContext } from "./context.ts";
import { FEATURE_ORDERS } from "./fess/features.ts";
import {
  approachGoals,
  followPackingOrder,
  type PackingOptions,
  restartWithRandomPlans,
  spreadAndConnect,
} from "./fess/strategies.ts";
import { fillGoalsGreedily } from "./greedy-fill.ts";
import { searchPushes } from "./push-search.ts";
import type { ScheduledSearch } from "./scheduler.ts";

/**
 * The other searches start after this delay. The searches by single moves solve small levels sooner and with fewer
 * pushes, so those levels never need the tables of FESS.
 */
const FIRST_DELAY = 9000;
/** The restarting strategies start after this delay. The first plans solve most other levels sooner. */
const RESTARTING_DELAY = 21_000;

/** Returns the share of the bidirectional search. The smaller the floor is, the more of its positions can be visited. */
const bidirectionalShare = (squares: number): number => (squares <= 64 ? 60 : squares <= 130 ? 4 : 1);

/** In the searches by single moves, a move already made counts this much, and a move still to make counts 1. */
const DEPTH_WEIGHT = 0.25;

const PACKING_OPTIONS: readonly PackingOptions[] = [
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond, hasFineBuckets: true },
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanFirst, resetsWeight: true },
  { mode: PUSH, margin: 4, order: FEATURE_ORDERS.corralsSecond, resetsWeight: true, isStrict: true },
  { mode: PULL, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond },
];

/** Returns the searches that join in after a delay and never restart, as they make no random choices. */
function lastingSearches(context: SearchContext): ScheduledSearch[] {
  const { floor } = context;
  const delay = FIRST_DELAY;
  return [
    ...PACKING_OPTIONS.map((options) => ({ search: followPackingOrder(context, options), share: 1, delay })),
    { search: approachGoals(context), share: 0.5, delay },
    ...(fitsBidirectionalSearch(floor)
      ? [{ search: searchFromBothEnds(context), share: bidirectionalShare(floor.size), delay }]
      : []),
  ];
}

/**
 * Returns the searches of one shard. Shard 0 runs all of them, as a single thread does. Each other shard runs only the
 * restarting strategies, with a seed of its own, because those gain the most from more time.
 */
export function portfolio(context: SearchContext, shardIndex = 0): ScheduledSearch[] {
  const plain = ([PUSH, PULL] as const).map((mode) => ({
    search: searchPushes(context, mode, DEPTH_WEIGHT),
    share: 0.5,
  }));
  if (!fitsPairTables(context.floor, context.budget))
    return shardIndex === 0 ? [...plain, { search: fillGoalsGreedily(context), share: 10 }] : [];
  const restarting = [restartWithRandomPlans, spreadAndConnect].map((strategy) => ({
    search: strategy(context, seededRandom(shardIndex === 0 ? "portfolio" : `portfolio ${shardIndex}`)),
    share: 4,
    delay: RESTARTING_DELAY,
  }));
  return shardIndex === 0 ? [...plain, ...lastingSearches(context), ...restarting] : restarting;
}
