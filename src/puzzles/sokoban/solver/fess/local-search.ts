import type { Random } from "../../../../core/random.ts";
import type { SearchContext } from "../context.ts";
import { progressKeyOf } from "./features.ts";
import type { ProgressHeuristic } from "./heuristic.ts";
import { lastEntryOf, pickRegionAround, removeHaulsIn } from "./route-repair.ts";
import { type FessOptions, FessSearch, type HaulRoute } from "./search.ts";

/** As a bridge's, but longer, as nothing comes to meet these searches. */
const PATIENCES = [15, 40, 120];
const IDLE_ROUNDS = 20;

/**
 * Carries a stuck route on by many short searches, each of a few crates. Leaving the others alone lets it look far deeper
 * than a search that multiplies their idle hauls.
 */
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
