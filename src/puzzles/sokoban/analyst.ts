// The full analysis of a Sokoban position, which the X key and `fivefold analyse` show. It marks the worker's reach and
// the dead squares, and runs all the deadlock tests.
import type { Analyst } from "../../core/contract/skills.ts";
import { deadEndDetector } from "./dead-end-detector.ts";
import { deadSquares } from "./deadlocks/dead-squares.ts";
import { DEAD, marksOn } from "./marks.ts";
import { reachReport, withDeadlockFigure } from "./quick-analysis.ts";
import type { Warehouse } from "./warehouse.ts";

export const analyst: Analyst<Warehouse> = (warehouse, budget) => {
  // The deadlock tests come last, because they may use all the remaining time.
  const report = reachReport(warehouse);
  const dead = marksOn(warehouse, deadSquares(warehouse), DEAD);
  const alarm = deadEndDetector(warehouse, budget);
  const overlay = report.overlay.concat(dead, alarm?.overlay ?? []);
  return { ...withDeadlockFigure(report, alarm !== undefined), overlay, summary: alarm?.reason };
};
