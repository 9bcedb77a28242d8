// A route can be changed in its middle: most hauls in one part of a level do not depend on those in another.
import type { Random } from "../../../../core/random.ts";
import { PUSH, type Way } from "../hauls.ts";
import { Visitor } from "../trail.ts";
import { walksFrom } from "../walks.ts";
import type { Workshop } from "../workshop.ts";
import type { Haul, Route } from "./search.ts";

/** How many crates a spot may take in, and how many steps beyond them the search after it reaches. */
const SPOT_CRATES = [2, 3, 4, 6, 8, 12];
const RIM = 2;
/** One search in this many has no focus. */
const WIDE_ODDS = 6;

/** A part of the floor to work on. By square: whether its hauls are to be cleared, and whether its crate may then be moved. */
export interface Spot {
  readonly area: Uint8Array;
  readonly focus?: Uint8Array;
}

/** Around one of the squares, or any square if there are none, and as large as to hold a few of the present crates. */
export function spotAround({ floor, position, budget }: Workshop, squares: readonly number[], random: Random): Spot {
  const walks = walksFrom(floor, [squares.length > 0 ? random.pick(squares) : random.below(floor.size)]);
  budget.spend(20 + floor.size / 8);
  const nearest = position.crates.map((crate) => walks[crate]).sort();
  const radius = nearest[Math.min(random.pick(SPOT_CRATES), nearest.length - 1)];
  const within = (most: number) => Uint8Array.from(walks, (steps) => (steps <= most ? 1 : 0));
  return { area: within(radius), focus: random.below(WIDE_ODDS) > 0 ? within(radius + RIM) : undefined };
}

export const endOf = ({ first, hauls }: Route): number => hauls.at(-1)?.step ?? first;

/** Makes the haul in the present position, unless it cannot be made or freezes a crate. */
function attempt(shop: Workshop, way: Way, { from, stance }: Haul): boolean {
  const { position, hauls, budget } = shop;
  const { barred } = shop.side(way);
  const to = stance >> 2;
  if (!position.blocked[from] || !position.canMove(from, way, barred)) return false;
  if (to !== from && (position.blocked[to] || (way === PUSH && shop.freezes(from, to)))) return false;
  hauls.ofCrate(position.blocked, from, position.worker, way, barred);
  budget.spend(1 + hauls.work + shop.floor.size / 80);
  if (!hauls.reachesStance(stance)) return false;
  position.haul(from, stance);
  return true;
}

/** Adds to a route each of the hauls that can be made, going round again for those that could not, which it returns too. */
export function extend(shop: Workshop, way: Way, route: Route, wanted: readonly Haul[]): [Route, Haul[]] {
  const { trail } = shop;
  const visitor = new Visitor(way, "hauls");
  const hauls = [...route.hauls];
  let step = endOf(route);
  const make = (haul: Haul): boolean => {
    if (trail.solution || !attempt(shop, way, haul)) return false;
    const next = trail.visit(visitor, step, haul.from, haul.stance);
    if (next < 0 || !shop.inspect(way)) {
      shop.goTo(step);
      return false;
    }
    step = next;
    hauls.push({ ...haul, step });
    return true;
  };
  shop.goTo(step);
  let waiting = [...wanted];
  for (let before = -1; before < hauls.length; ) {
    before = hauls.length;
    waiting = waiting.filter((haul) => !make(haul));
  }
  return [{ ...route, hauls }, waiting];
}

/** The route without the hauls that begin or end in an area, and the later hauls that cannot be made without them. */
export function clear(shop: Workshop, way: Way, route: Route, area: Uint8Array): [Route, Haul[]] {
  const touches = ({ from, stance }: Haul) => area[from] > 0 || area[stance >> 2] > 0;
  const cut = route.hauls.findIndex(touches);
  if (cut < 0) return [route, []];
  const later = route.hauls.slice(cut).filter((haul) => !touches(haul));
  return extend(shop, way, { ...route, hauls: route.hauls.slice(0, cut) }, later);
}
