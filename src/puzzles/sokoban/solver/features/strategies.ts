// The ways in which feature searches are put to use.
import { reverseOf, type Way } from "../hauls.ts";
import type { Search, Workshop } from "../workshop.ts";
import { Nearness } from "./nearness.ts";
import { PlanGuide } from "./plan.ts";
import { ADVISORS } from "./scout.ts";
import { FeatureSearch, type Style } from "./search.ts";
import { Unpacking } from "./unpacking.ts";

/** The work of a follower's first spell. Its planner gets half as much, and both double each round. */
const FIRST_SPELL = 20_000;

export const EVERY_ADVISOR = Object.values(ADVISORS).reduce((all: number, advisor) => all | advisor, 0);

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

/** Plans from the far end and follows the plan, by turns. A better plan starts the following afresh. */
export function* planAndFollow(shop: Workshop, planning: Planning): Search {
  const { way, margin, isStrict = false, forgives } = planning;
  const unpacking = new Unpacking(shop, reverseOf(way), margin);
  const planner = new FeatureSearch(shop, unpacking, {
    order: ["left", "strays", "corrals", "doors", "clashes", "distance"],
    advisors: EVERY_ADVISOR & ~ADVISORS.clashes,
    forgives,
  });
  let follower: FeatureSearch | undefined;
  let followed = "";
  for (let work = FIRST_SPELL; ; work *= 2) {
    yield* run(shop, planner, work / 2, follower?.bytes);
    if (!planner.best) return "ended";
    const { left, strays, corrals, doors } = planner.best;
    const merits = [left, strays, corrals, doors].join();
    if (!follower || merits !== followed) {
      const plan = unpacking.planOf(planner.bestRoute(), isStrict);
      if (plan.length === 0) return "ended";
      followed = merits;
      follower = new FeatureSearch(shop, new PlanGuide(shop, way, plan), { ...planning, advisors: EVERY_ADVISOR });
    }
    if (!(yield* run(shop, follower, work, planner.bytes)) || follower.best?.left === 0) return "ended";
  }
}

/** For levels whose goals are scattered, and need no plan. */
export function* closeIn(shop: Workshop, way: Way): Search {
  const search = new FeatureSearch(shop, new Nearness(shop, way), {
    order: ["left", "corrals", "distance", "doors", "strays", "clashes"],
    advisors: ADVISORS.left | ADVISORS.corrals | ADVISORS.guide,
  });
  yield* run(shop, search, Number.POSITIVE_INFINITY);
  return "ended";
}
