// No one search suits every level, so several take turns. The mix was chosen on XSokoban, Microban, YASGen and Sasquatch
// I to III, and checked on Sasquatch IV.
import { seededRandom } from "../../../core/random.ts";
import { ORDERS } from "./features/ranking.ts";
import { closeIn, loosenAndBridge, type Planning, persevere, varyPlans } from "./features/strategies.ts";
import { PULL, PUSH } from "./hauls.ts";
import { searchPushes } from "./push-search.ts";
import type { Entrant } from "./race.ts";
import { sweep } from "./sweep.ts";
import { isModest, type Workshop } from "./workshop.ts";

/** Small levels fall to plain pushes within this, and are spared the feature searches' tables. */
const HEAD_START = 3000;
/** Most other levels fall to the first plans within this. */
const SECOND_START = 15_000;

/** On a floor of no more squares than this, such as YASGen's crowded ones, plain pushes and pulls do best. */
const SMALL_FLOOR = 64;

/** How much a move already made counts against a position, beside one still to make. */
const DEPTH_WEIGHT = 0.25;

const PLANNINGS: readonly Planning[] = [
  { way: PUSH, margin: 2, order: ORDERS.straysNext, filesFinely: true },
  { way: PUSH, margin: 2, order: ORDERS.straysFirst, forgives: true },
  { way: PUSH, margin: 4, order: ORDERS.corralsNext, forgives: true, isStrict: true },
  { way: PULL, margin: 2, order: ORDERS.straysNext },
];

export function portfolio(shop: Workshop): Entrant[] {
  const share = shop.floor.size <= SMALL_FLOOR ? 20 : 1.5;
  const plain = ([PUSH, PULL] as const).map((way) => ({ search: searchPushes(shop, way, DEPTH_WEIGHT), share }));
  if (!isModest(shop.floor, shop.budget)) return [...plain, { search: sweep(shop), share: 30 }];
  const lasting = [...PLANNINGS.map((planning) => persevere(shop, planning)), closeIn(shop)];
  const restarting = [varyPlans, loosenAndBridge].map((strategy) => strategy(shop, seededRandom("portfolio")));
  return [
    ...plain,
    ...lasting.map((search) => ({ search, share: 1, delay: HEAD_START })),
    ...restarting.map((search) => ({ search, share: 4, delay: SECOND_START })),
  ];
}
