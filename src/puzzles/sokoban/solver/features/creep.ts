import type { Random } from "../../../../core/random.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide } from "./guide.ts";
import { clear, endOf, spotAround } from "./mending.ts";
import { meritsOf } from "./ranking.ts";
import { FeatureSearch, type Route, type Style } from "./search.ts";

/** As a bridge's, but longer, as nothing comes to meet these searches. */
const PATIENCES = [15, 40, 120];
const IDLE_ROUNDS = 20;

/**
 * Carries a stuck route on by many short searches, each of a few crates. Leaving the others alone lets it look far deeper
 * than a search that multiplies their idle hauls.
 */
export function* creep(
  shop: Workshop,
  guide: Guide,
  style: Style & { random: Random },
  stuck: Route,
  otherBytes: number,
): Generator<number, Route> {
  const { way } = guide;
  const { random } = style;
  const { nearest } = shop.side(way);
  let route = stuck;
  let rank = Number.POSITIVE_INFINITY;
  let merits = "";
  for (let idle = 0; idle < IDLE_ROUNDS; idle++) {
    shop.goTo(endOf(route));
    const { area, focus } = spotAround(
      shop,
      [...shop.position.crates].filter((crate) => nearest[crate] > 0),
      random,
    );
    const [base] = random.below(2) > 0 ? clear(shop, way, route, area) : [route];
    const search = new FeatureSearch(shop, guide, { ...style, focus, origin: endOf(base) });
    const onward = yield* search.climb(random.pick(PATIENCES), otherBytes);
    if (!onward || !search.best || search.bestRank > rank) continue;
    if (meritsOf(search.best) !== merits) [merits, idle] = [meritsOf(search.best), 0];
    rank = search.bestRank;
    route = { ...base, hauls: base.hauls.concat(onward.hauls) };
  }
  return route;
}
