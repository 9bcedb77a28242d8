// The analysis of a Sokoban position that needs no search: where the worker can walk, which crates he can walk up to,
// and whether a crate is on a dead square. `analyst.ts` has the full analysis.

import type { Report } from "../../core/contract/report.ts";
import { adjacentCell, DIRECTIONS, floodFill, NO_CELL } from "../../core/util/grid.ts";
import { count } from "../../core/util/lists.ts";
import { marksOn, REACHED, TOUCHED } from "./marks.ts";
import { isFloor, isFree, type Warehouse } from "./warehouse.ts";

/** Returns the squares that the worker can walk to, including his own. */
export const reachableSquares = (warehouse: Warehouse): number[] =>
  floodFill(warehouse, warehouse.worker, (square) => isFree(warehouse, square));

export const goalSquares = ({ goals }: Warehouse): number[] => [...goals.keys()].filter((square) => goals[square]);

/** Returns the squares from which a lone crate could be pushed to one of the goals. It finds them by pulling. */
export function liveSquares(warehouse: Warehouse, goals = goalSquares(warehouse)): Set<number> {
  const live = new Set(goals);
  for (const square of live) {
    for (const direction of DIRECTIONS.keys()) {
      const pulled = adjacentCell(warehouse, square, direction);
      if (isFloor(warehouse, pulled) && isFloor(warehouse, adjacentCell(warehouse, pulled, direction)))
        live.add(pulled);
    }
  }
  return live;
}

/** Returns the report that the W key shows: the worker's reach, and the crates and empty goals in it. */
export function reachReport(warehouse: Warehouse): Report {
  const { crates, goals } = warehouse;
  const reached = reachableSquares(warehouse);
  const neighbours = reached.flatMap((square) =>
    DIRECTIONS.map((_, direction) => adjacentCell(warehouse, square, direction)),
  );
  const touched = [...new Set(neighbours.filter((square) => square !== NO_CELL && crates[square]))];
  return {
    figures: [
      { key: "reach", label: "Reach", value: reached.length },
      { key: "crates", label: "Crates in reach", value: touched.length },
      { key: "goals", label: "Empty goals in reach", value: count(reached, (square) => goals[square]) },
    ],
    overlay: [...marksOn(warehouse, reached, REACHED), ...marksOn(warehouse, touched, TOUCHED)],
  };
}

/** Adds to a report whether the position can be won. If that is not known, the report says so. */
export const withVerdict = ({ figures, overlay }: Report, isWinnable: boolean | undefined): Report => ({
  figures: [
    ...figures,
    { key: "deadlocked", label: "Deadlock found", value: isWinnable === false },
    { key: "winnable", label: "Can be won", value: isWinnable ?? "not known" },
  ],
  fields: { winnable: isWinnable ?? null },
  overlay,
});

/** Reports the worker's reach. The only deadlock that it detects is a crate on a dead square. */
export function quickAnalysis(warehouse: Warehouse): Report {
  const live = liveSquares(warehouse);
  const isStranded = warehouse.crates.some((crate, square) => crate && !live.has(square));
  return withVerdict(reachReport(warehouse), isStranded ? false : undefined);
}
