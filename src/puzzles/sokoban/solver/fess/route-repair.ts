// A route can be changed in its middle: most hauls in one part of a level do not depend on those in another.
import type { Random } from "../../../../core/random.ts";
import { type MoveMode, PUSH } from "../board/hauls.ts";
import { walkDistancesFrom } from "../board/walk-distances.ts";
import type { SearchContext } from "../context.ts";
import { VisitedEntries } from "../transposition-table.ts";
import type { Haul, HaulRoute } from "./search.ts";

/** How many crates a spot may take in, and how many steps beyond them the search after it reaches. */
const REGION_CRATES = [2, 3, 4, 6, 8, 12];
const FOCUS_MARGIN = 2;
/** One search in this many has no focus. */
const UNFOCUSED_ODDS = 6;

/** A part of the floor to work on. By square: whether its hauls are to be cleared, and whether its crate may then be moved. */
export interface RepairRegion {
  readonly area: Uint8Array;
  readonly focus?: Uint8Array;
}

/** Around one of the squares, or any square if there are none, and as large as to hold a few of the present crates. */
export function pickRegionAround(
  { floor, position, budget }: SearchContext,
  squares: readonly number[],
  random: Random,
): RepairRegion {
  const walks = walkDistancesFrom(floor, [squares.length > 0 ? random.pick(squares) : random.below(floor.size)]);
  budget.spend(20 + floor.size / 8);
  const nearest = position.crates.map((crate) => walks[crate]).sort();
  const radius = nearest[Math.min(random.pick(REGION_CRATES), nearest.length - 1)];
  const within = (most: number) => Uint8Array.from(walks, (steps) => (steps <= most ? 1 : 0));
  return { area: within(radius), focus: random.below(UNFOCUSED_ODDS) > 0 ? within(radius + FOCUS_MARGIN) : undefined };
}

export const lastEntryOf = ({ first, hauls }: HaulRoute): number => hauls.at(-1)?.entry ?? first;

/** Makes the haul in the present position, unless it cannot be made or freezes a crate. */
function tryHaul(context: SearchContext, mode: MoveMode, { from, stance }: Haul): boolean {
  const { position, haulSearch, budget } = context;
  const { barred } = context.levelEnd(mode);
  const to = stance >> 2;
  if (!position.blocked[from] || !position.canMove(from, mode, barred)) return false;
  if (to !== from && (position.blocked[to] || (mode === PUSH && context.wouldFreeze(from, to)))) return false;
  haulSearch.searchCrate(position.blocked, from, position.worker, mode, barred);
  budget.spend(1 + haulSearch.work + context.floor.size / 80);
  if (!haulSearch.reachesStance(stance)) return false;
  position.applyHaul(from, stance);
  return true;
}

/** Adds to a route each of the hauls that can be made, going round again for those that could not, which it returns too. */
export function appendHauls(
  context: SearchContext,
  mode: MoveMode,
  route: HaulRoute,
  wanted: readonly Haul[],
): [HaulRoute, Haul[]] {
  const { transpositions } = context;
  const visited = new VisitedEntries(mode, "hauls");
  const hauls = [...route.hauls];
  let entry = lastEntryOf(route);
  const make = (haul: Haul): boolean => {
    if (transpositions.solution || !tryHaul(context, mode, haul)) return false;
    const next = transpositions.visit(visited, entry, haul.from, haul.stance);
    if (next < 0 || !context.passesDeadlockTests(mode)) {
      context.loadEntry(entry);
      return false;
    }
    entry = next;
    hauls.push({ ...haul, entry });
    return true;
  };
  context.loadEntry(entry);
  let waiting = [...wanted];
  for (let before = -1; before < hauls.length; ) {
    before = hauls.length;
    waiting = waiting.filter((haul) => !make(haul));
  }
  return [{ ...route, hauls }, waiting];
}

/** The route without the hauls that begin or end in an area, and the later hauls that cannot be made without them. */
export function removeHaulsIn(
  context: SearchContext,
  mode: MoveMode,
  route: HaulRoute,
  area: Uint8Array,
): [HaulRoute, Haul[]] {
  const touches = ({ from, stance }: Haul) => area[from] > 0 || area[stance >> 2] > 0;
  const cut = route.hauls.findIndex(touches);
  if (cut < 0) return [route, []];
  const later = route.hauls.slice(cut).filter((haul) => !touches(haul));
  return appendHauls(context, mode, { ...route, hauls: route.hauls.slice(0, cut) }, later);
}
