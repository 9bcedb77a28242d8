// No one search suits every level, so several take turns. The mix was chosen on XSokoban and Sasquatch, and checked on
// other collections.
import type { Order } from "./features/scout.ts";
import { closeIn, planAndFollow } from "./features/strategies.ts";
import { PULL, PUSH } from "./hauls.ts";
import { searchPushes } from "./push-search.ts";
import type { Entrant } from "./race.ts";
import { sweep } from "./sweep.ts";
import { isModest, type Search, type Workshop } from "./workshop.ts";

/** Small levels fall to plain pushes within this, and are spared the feature searches' tables. */
const HEAD_START = 3000;

/** How much a move already made counts against a position, beside one still to make. */
const DEPTH_WEIGHT = 0.25;

const CORRALS_NEXT: Order = ["left", "corrals", "doors", "strays", "clashes", "distance"];
const STRAYS_NEXT: Order = ["left", "strays", "corrals", "doors", "clashes", "distance"];
const STRAYS_FIRST: Order = ["strays", "left", "corrals", "doors", "clashes", "distance"];

export const STRATEGIES = {
  pushes: (shop) => searchPushes(shop, PUSH, DEPTH_WEIGHT),
  pulls: (shop) => searchPushes(shop, PULL, DEPTH_WEIGHT),
  layers: (shop) => planAndFollow(shop, { way: PUSH, margin: 2, order: STRAYS_NEXT, filesFinely: true }),
  cautious: (shop) => planAndFollow(shop, { way: PUSH, margin: 2, order: STRAYS_FIRST, forgives: true }),
  strict: (shop) => planAndFollow(shop, { way: PUSH, margin: 4, isStrict: true, order: CORRALS_NEXT, forgives: true }),
  spread: (shop) => planAndFollow(shop, { way: PUSH, margin: Infinity, order: CORRALS_NEXT, forgives: true }),
  backward: (shop) => planAndFollow(shop, { way: PULL, margin: 2, order: STRAYS_NEXT }),
  nearer: (shop) => closeIn(shop, PUSH),
} satisfies Record<string, (shop: Workshop) => Search>;

export function portfolio(shop: Workshop): Entrant[] {
  const { pushes, pulls, ...others } = STRATEGIES;
  const plain = [pushes, pulls].map((strategy) => ({ search: strategy(shop), share: 1 }));
  if (!isModest(shop.floor, shop.budget)) return [...plain, { search: sweep(shop), share: 20 }];
  return [
    ...plain,
    ...Object.values(others).map((strategy) => ({ search: strategy(shop), share: 1, delay: HEAD_START })),
  ];
}
