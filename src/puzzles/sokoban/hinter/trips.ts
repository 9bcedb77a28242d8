// Splits a Sokoban solution into trips. A trip is a run of pushes of one crate, with the walks before and between them.
import { adjacentCell } from "../../../core/util/grid.ts";
import { copyWarehouse, directionOf, isPush, step, type Warehouse } from "../warehouse.ts";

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
