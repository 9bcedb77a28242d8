// Chooses which searches run on a level, and what share of the work each gets. No single search suits every level, so
// several take turns. The mix was tuned on XSokoban, Microban, YASGen and Sasquatch I to III, and checked on Sasquatch
// IV.
import { ONLY_SHARD } from "../../../core/contract/budget.ts";
import { seededRandom } from "../../../core/util/random.ts";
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

/** FESS starts after this delay. Single pushes solve small levels sooner, so those never need the tables of FESS. */
const FESS_DELAY = 3000;
/** The restarting strategies start after this delay. The first plans solve most other levels sooner. */
const RESTARTING_DELAY = 15_000;

/** On floors of up to this many squares, such as YASGen's crowded ones, searches by single pushes and pulls do best. */
const SMALL_FLOOR = 64;

/** In the searches by single moves, a move already made counts this much, and a move still to make counts 1. */
const DEPTH_WEIGHT = 0.25;

const PACKING_OPTIONS: readonly PackingOptions[] = [
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond, hasFineBuckets: true },
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanFirst, resetsWeight: true },
  { mode: PUSH, margin: 4, order: FEATURE_ORDERS.corralsSecond, resetsWeight: true, isStrict: true },
  { mode: PULL, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond },
];

/**
 * Returns the searches of one shard. With several shards, the first runs the searches that make no random choices,
 * which include those that can prove a level unsolvable. Each of the others runs the restarting strategies with a seed
 * of its own. Searches can only meet within a shard, so every shard searches from both ends of the level.
 */
export function portfolio(context: SearchContext, { index, count } = ONLY_SHARD): ScheduledSearch[] {
  const share = context.floor.size <= SMALL_FLOOR ? 20 : 1.5;
  const plain = ([PUSH, PULL] as const).map((mode) => ({ search: searchPushes(context, mode, DEPTH_WEIGHT), share }));
  if (!fitsPairTables(context.floor, context.budget))
    return index === 0 ? [...plain, { search: fillGoalsGreedily(context), share: 30 }] : [];
  const lasting = [...PACKING_OPTIONS.map((options) => followPackingOrder(context, options)), approachGoals(context)];
  const restarting = [restartWithRandomPlans, spreadAndConnect].map((strategy) =>
    strategy(context, seededRandom(index <= 1 ? "portfolio" : `portfolio ${index}`)),
  );
  if (index > 0) return restarting.map((search) => ({ search, share: 1 }));
  return [
    ...plain,
    ...lasting.map((search) => ({ search, share: 1, delay: FESS_DELAY })),
    ...(count > 1 ? [] : restarting.map((search) => ({ search, share: 4, delay: RESTARTING_DELAY }))),
  ];
}
