// Extends a route that has stopped making progress, by many short FESS searches that each move only a few crates. Such
// a search can look much deeper than one that also tries every useless haul of the other crates.
import type { Random } from "../../../../core/util/random.ts";
import type { SearchContext } from "../context.ts";
import { progressKeyOf } from "./features.ts";
import type { ProgressHeuristic } from "./heuristic.ts";
import { lastEntryOf, pickRegionAround, removeHaulsIn } from "./route-repair.ts";
import { type FessOptions, FessSearch, type HaulRoute } from "./search.ts";

/** These are longer than in `bidirectional-repair.ts`, because no second route comes to meet these searches. */
const PATIENCES = [15, 40, 120];
const IDLE_ROUNDS = 20;

/** Returns the best route found. It stops after `IDLE_ROUNDS` rounds in a row without progress. */
export function* localSearch(
  context: SearchContext,
  heuristic: ProgressHeuristic,
  options: FessOptions & { random: Random },
  stuck: HaulRoute,
  otherBytes: number,
): Generator<number, HaulRoute> {
  const { mode } = heuristic;
  const { random } = options;
  const { nearest } = context.levelEnd(mode);
  let route = stuck;
  let rank = Number.POSITIVE_INFINITY;
  let progressKey = "";
  for (let idle = 0; idle < IDLE_ROUNDS; idle++) {
    context.loadEntry(lastEntryOf(route));
    const { area, focus } = pickRegionAround(
      context,
      [...context.position.crates].filter((crate) => nearest[crate] > 0),
      random,
    );
    const [base] = random.below(2) > 0 ? removeHaulsIn(context, mode, route, area) : [route];
    const search = new FessSearch(context, heuristic, { ...options, focus, origin: lastEntryOf(base) });
    const onward = yield* search.runUntilStalled(random.pick(PATIENCES), otherBytes);
    if (!onward || !search.best || search.bestRank > rank) continue;
    if (progressKeyOf(search.best) !== progressKey) [progressKey, idle] = [progressKeyOf(search.best), 0];
    rank = search.bestRank;
    route = { ...base, hauls: base.hauls.concat(onward.hauls) };
  }
  return route;
}
