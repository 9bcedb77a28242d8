// The ways in which feature searches are put to use.
import type { Random } from "../../../../core/random.ts";
import { PULL, PUSH, reverseOf, type Way } from "../hauls.ts";
import type { Search, Workshop } from "../workshop.ts";
import { Bridge } from "./bridge.ts";
import { creep } from "./creep.ts";
import { Nearness } from "./nearness.ts";
import { PlanGuide } from "./plan.ts";
import { ADVISORS, EVERY_ADVISOR, meritsOf, ORDERS } from "./ranking.ts";
import { FeatureSearch, type Style } from "./search.ts";
import { Unpacking } from "./unpacking.ts";

/** The work of a follower's first spell. Its planner gets half as much, and both double each round. */
const FIRST_SPELL = 20_000;

/** Crates that are fairly loose will do, so the search for a looser spread soon stops. */
const LOOSENING_PATIENCE = 60;

/** Clashes tell nothing about getting crates out of the way. */
const UNPACKING_ADVISORS = EVERY_ADVISOR & ~ADVISORS.clashes;

export interface Planning extends Omit<Style, "advisors"> {
  readonly way: Way;
  /** As `Unpacking` takes them. */
  readonly margin: number;
  readonly isStrict?: boolean;
}

/** Runs a search for a spell, and returns whether it has more to try. */
function* run(shop: Workshop, search: FeatureSearch, work: number, otherBytes = 0): Generator<number, boolean> {
  for (let spent = 0; spent < work && search.best?.left !== 0; yield search.bytes + otherBytes) {
    const start = shop.budget.work;
    if (!search.advance()) return false;
    spent += shop.budget.work - start;
  }
  return true;
}

/** A search for a plan from the far end, and one that follows the best plan so far. */
class Expedition {
  guide: PlanGuide | undefined;
  follower: FeatureSearch | undefined;
  readonly #shop: Workshop;
  readonly #planning: Planning;
  readonly #unpacking: Unpacking;
  readonly #planner: FeatureSearch;
  #followed = "";

  constructor(shop: Workshop, planning: Planning) {
    this.#shop = shop;
    this.#planning = planning;
    this.#unpacking = new Unpacking(shop, reverseOf(planning.way), planning.margin);
    const style = { ...planning, order: ORDERS.straysNext, advisors: UNPACKING_ADVISORS, filesFinely: false };
    this.#planner = new FeatureSearch(shop, this.#unpacking, style);
  }

  /** Plans and then follows; a better plan starts the following afresh. Returns whether there is more to try. */
  *spell(work: number, otherBytes = 0): Generator<number, boolean> {
    const shop = this.#shop;
    const planner = this.#planner;
    const { way, isStrict = false } = this.#planning;
    yield* run(shop, planner, work / 2, otherBytes + (this.follower?.bytes ?? 0));
    if (!planner.best) return false;
    if (!this.follower || meritsOf(planner.best) !== this.#followed) {
      const plan = this.#unpacking.planOf(planner.bestRoute(), isStrict);
      if (plan.length === 0) return false;
      this.#followed = meritsOf(planner.best);
      this.guide = new PlanGuide(shop, way, plan);
      this.follower = new FeatureSearch(shop, this.guide, { ...this.#planning, advisors: EVERY_ADVISOR });
    }
    return (yield* run(shop, this.follower, work, otherBytes + planner.bytes)) && this.follower.best?.left !== 0;
  }
}

/** One way of planning, for as long as there is anything to try. */
export function* persevere(shop: Workshop, planning: Planning): Search {
  const expedition = new Expedition(shop, planning);
  let work = FIRST_SPELL;
  while (yield* expedition.spell(work)) work *= 2;
  return "ended";
}

/** A plan that works at all mostly works soon, so this tries one after another, and mends each where it gets stuck. */
export function* varyPlans(shop: Workshop, random: Random): Search {
  const bridge = new Bridge(shop, random);
  for (;;) {
    const planning = {
      way: random.pick<Way>([PUSH, PUSH, PULL]),
      margin: random.pick([1, 1, 2, 4, 7, Number.POSITIVE_INFINITY]),
      order: random.pick([ORDERS.corralsNext, ORDERS.straysNext, ORDERS.straysFirst, ORDERS.corralsFirst]),
      isStrict: random.below(2) > 0,
      forgives: random.below(2) > 0,
      filesFinely: random.below(2) > 0,
      noise: random.pick([2, 8, 20]),
      random,
    };
    const expedition = new Expedition(shop, planning);
    yield* expedition.spell(FIRST_SPELL, bridge.bytes);
    const { guide, follower } = expedition;
    if (!guide || !follower?.best) continue;
    let route = follower.bestRoute();
    if (random.below(2) > 0)
      route = yield* creep(shop, guide, { ...planning, advisors: EVERY_ADVISOR }, route, bridge.bytes);
    yield* bridge.buildTo(route, planning.way);
  }
}

/** Spreads the crates out at one end, where the order of placing them then hardly matters, and bridges to there. */
export function* loosenAndBridge(shop: Workshop, random: Random): Search {
  const bridge = new Bridge(shop, random);
  for (;;) {
    const way = random.pick<Way>([PULL, PULL, PULL, PUSH]);
    const order = random.pick([ORDERS.openDoors, ORDERS.cleared, ORDERS.openFar]);
    const style = { order, advisors: UNPACKING_ADVISORS, forgives: random.below(2) > 0, noise: 4, random };
    const search = new FeatureSearch(shop, new Unpacking(shop, way, Number.POSITIVE_INFINITY), style);
    const route = yield* search.climb(LOOSENING_PATIENCE, bridge.bytes);
    if (!route) return "ended";
    yield* bridge.buildTo(route, way);
  }
}

/** For levels whose goals need no plan. */
export function* closeIn(shop: Workshop): Search {
  const guide = new Nearness(shop, PUSH);
  const advisors = ADVISORS.left | ADVISORS.corrals | ADVISORS.guide;
  yield* new FeatureSearch(shop, guide, { order: ORDERS.placed, advisors }).climb(
    Number.POSITIVE_INFINITY,
    guide.bytes,
  );
  return "ended";
}
