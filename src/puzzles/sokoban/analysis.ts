import { beside, DIRECTIONS, flood, NO_CELL, pointOf } from "../../core/grid.ts";
import { count } from "../../core/lists.ts";
import type { Report } from "../../core/report.ts";
import { isFloor, isFree, type Warehouse } from "./warehouse.ts";

export const REACHED = "reached";
export const TOUCHED = "touched";

/** The squares that the worker can walk to, his own included. */
export const reach = (warehouse: Warehouse): number[] =>
  flood(warehouse, warehouse.worker, (square) => isFree(warehouse, square));

/** The squares from which a lone crate could be pushed to some goal, found by pulling one away from each. */
function liveSquares(warehouse: Warehouse): Set<number> {
  const live = new Set([...warehouse.goals.keys()].filter((square) => warehouse.goals[square]));
  for (const square of live) {
    for (const direction of DIRECTIONS.keys()) {
      const pulled = beside(warehouse, square, direction);
      if (isFloor(warehouse, pulled) && isFloor(warehouse, beside(warehouse, pulled, direction))) live.add(pulled);
    }
  }
  return live;
}

export function analyse(warehouse: Warehouse): Report {
  const { crates, goals } = warehouse;
  const reached = reach(warehouse);
  const neighbours = reached.flatMap((square) =>
    DIRECTIONS.map((_, direction) => beside(warehouse, square, direction)),
  );
  const touched = [...new Set(neighbours.filter((square) => square !== NO_CELL && crates[square]))];
  const live = liveSquares(warehouse);
  const marks = (squares: number[], kind: string) => squares.map((square) => ({ ...pointOf(warehouse, square), kind }));
  return {
    figures: [
      { key: "reach", label: "Reach", value: reached.length },
      { key: "crates", label: "Crates in reach", value: touched.length },
      { key: "goals", label: "Empty goals in reach", value: count(reached, (square) => goals[square]) },
      { key: "deadlocked", label: "Deadlock found", value: crates.some((crate, square) => crate && !live.has(square)) },
    ],
    overlay: [...marks(reached, REACHED), ...marks(touched, TOUCHED)],
  };
}
