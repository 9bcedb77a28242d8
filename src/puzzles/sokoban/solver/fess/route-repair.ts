// Operations that change the middle of a route: pick a region of the floor, remove the hauls in it, and replay the
// other hauls. This works because most hauls in one part of a level do not depend on the hauls in another part.
import type { Random } from "../../../../core/util/random.ts";
import { type MoveMode, PUSH } from "../board/hauls.ts";
import { walkDistancesFrom } from "../board/walk-distances.ts";
import type { SearchContext } from "../context.ts";
import { VisitedEntries } from "../transposition-table.ts";
import type { Haul, HaulRoute } from "./search.ts";

/**
 * A region is sized by one of these numbers of crates. The search that follows reaches `FOCUS_MARGIN` steps further.
 */
const REGION_CRATES = [2, 3, 4, 6, 8, 12];
const FOCUS_MARGIN = 2;
/** One search in this many has no focus, and may move any crate. */
const UNFOCUSED_ODDS = 6;

/**
 * A part of the floor to repair. Hauls that start or end in `area` are removed. Crates in `focus` may then be moved.
 */
export interface RepairRegion {
  readonly area: Uint8Array;
  readonly focus?: Uint8Array;
}

/**
 * Picks a region that holds a few of the current crates. Its centre is one of `squares`, or any square if none is
 * given.
 */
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

/** Returns the transposition table's entry for the last position of a route. */
export const lastEntryOf = ({ first, hauls }: HaulRoute): number => hauls.at(-1)?.entry ?? first;

/** Makes the haul in the current position. Returns false if it is impossible or would cause a freeze deadlock. */
function tryHaul(context: SearchContext, mode: MoveMode, { from, stance }: Haul): boolean {
  const { position, haulSearch, budget } = context;
  const { barred } = context.levelEnd(mode);
  const to = stance >> 2;
  if (!position.blocked[from] || !position.canMove(from, mode, barred)) return false;
  if (to !== from && (position.blocked[to] || (mode === PUSH && context.wouldFreeze(from, to)))) return false;
  context.updateGroups();
  context.searchHauls(from, mode, barred);
  budget.spend(1);
  if (!haulSearch.reachesStance(stance)) return false;
  position.applyHaul(from, stance);
  return true;
}

/**
 * Appends each wanted haul that is possible, and retries the others until none succeeds. Returns the longer route and
 * the hauls that could not be made.
 */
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

/** Removes the hauls that start or end in an area. Returns the new route and the later hauls that became impossible. */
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
