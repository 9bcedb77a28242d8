// Splits a Sokoban solution into trips. A trip is a run of pushes of one crate, with the walks before and between them.
// It also reorders the trips, so that a crate is only left waiting where that is needed.
import { adjacentCell, DIRECTIONS } from "../../../core/util/grid.ts";
import { walkTo } from "../routes.ts";
import { copyWarehouse, directionOf, isFree, isPush, step, type Warehouse } from "../warehouse.ts";

export interface Trip {
  readonly moves: string[];
  /** The squares that the crate visits, beginning with its own. */
  readonly route: number[];
  /** The squares on which the worker stands for each push. */
  readonly stances: number[];
}

export const endOf = ({ route }: Trip): number => route[route.length - 1];

export function tripsOf(start: Warehouse, solution: readonly string[]): Trip[] {
  const draft = copyWarehouse(start);
  const trips: Trip[] = [];
  let pending: string[] = [];
  for (const move of solution) {
    const stance = draft.worker;
    step(draft, directionOf(move));
    pending.push(move);
    if (!isPush(move)) continue;
    const last = trips.at(-1);
    const trip = last && endOf(last) === draft.worker ? last : { moves: [], route: [draft.worker], stances: [] };
    if (trip !== last) trips.push(trip);
    for (const made of pending) trip.moves.push(made);
    trip.route.push(adjacentCell(draft, draft.worker, directionOf(move)));
    trip.stances.push(stance);
    pending = [];
  }
  return trips;
}

/** Returns the moves that make the trips' pushes in this order, or undefined if a push or a walk is blocked. */
function movesFor(start: Warehouse, trips: readonly Trip[]): string[] | undefined {
  const draft = copyWarehouse(start);
  const moves: string[] = [];
  for (const { route, stances } of trips) {
    for (const [place, stance] of stances.entries()) {
      const walk = draft.crates[route[place]] && isFree(draft, route[place + 1]) && walkTo(draft, stance);
      if (!walk) return undefined;
      const direction = DIRECTIONS.findIndex((_, side) => adjacentCell(draft, stance, side) === route[place]);
      for (const side of [...walk.map(directionOf), direction]) moves.push(step(draft, side) ?? "");
    }
  }
  return moves;
}

/** Joining takes time that grows with the square of a solution's length, so a longer solution is left as it is. */
const MOST_MOVES_JOINED = 400;

/**
 * Returns a solution with the same pushes, in which two trips of one crate are joined wherever the trips between them
 * allow it. The solver leaves a crate half-way just to save a few steps, and a hint could give no reason for that.
 */
export function withJoinedTrips(start: Warehouse, solution: readonly string[]): readonly string[] {
  if (solution.length > MOST_MOVES_JOINED) return solution;
  const trips = tripsOf(start, solution);
  for (const [first, trip] of trips.entries()) {
    const second = trips.findIndex(({ route }, place) => place > first && route[0] === endOf(trip));
    if (second < 0) continue;
    const [before, between, after] = [trips.slice(0, first), trips.slice(first + 1, second), trips.slice(second + 1)];
    const joined =
      movesFor(start, [...before, trip, trips[second], ...between, ...after]) ??
      movesFor(start, [...before, ...between, trip, trips[second], ...after]);
    if (joined && tripsOf(start, joined).length < trips.length) return withJoinedTrips(start, joined);
  }
  return solution;
}
