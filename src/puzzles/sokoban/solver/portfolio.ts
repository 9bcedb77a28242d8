// No one search suits every level, so several take turns. The mix was chosen on XSokoban, Microban, YASGen and Sasquatch
// I to III, and checked on Sasquatch IV.
import { seededRandom } from "../../../core/random.ts";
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

/** Small levels fall to plain pushes within this, and are spared the feature searches' tables. */
const FESS_DELAY = 3000;
/** Most other levels fall to the first plans within this. */
const RESTARTING_DELAY = 15_000;

/** On a floor of no more squares than this, such as YASGen's crowded ones, plain pushes and pulls do best. */
const SMALL_FLOOR = 64;

/** How much a move already made counts against a position, beside one still to make. */
const DEPTH_WEIGHT = 0.25;

const PACKING_OPTIONS: readonly PackingOptions[] = [
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond, hasFineBuckets: true },
  { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanFirst, resetsWeight: true },
  { mode: PUSH, margin: 4, order: FEATURE_ORDERS.corralsSecond, resetsWeight: true, isStrict: true },
  { mode: PULL, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond },
];

export function portfolio(context: SearchContext): ScheduledSearch[] {
  const share = context.floor.size <= SMALL_FLOOR ? 20 : 1.5;
  const plain = ([PUSH, PULL] as const).map((mode) => ({ search: searchPushes(context, mode, DEPTH_WEIGHT), share }));
  if (!fitsPairTables(context.floor, context.budget))
    return [...plain, { search: fillGoalsGreedily(context), share: 30 }];
  const lasting = [...PACKING_OPTIONS.map((options) => followPackingOrder(context, options)), approachGoals(context)];
  const restarting = [restartWithRandomPlans, spreadAndConnect].map((strategy) =>
    strategy(context, seededRandom("portfolio")),
  );
  return [
    ...plain,
    ...lasting.map((search) => ({ search, share: 1, delay: FESS_DELAY })),
    ...restarting.map((search) => ({ search, share: 4, delay: RESTARTING_DELAY })),
  ];
}
