import type { Analyst } from "../../core/skills.ts";
import { deadEndDetector } from "./dead-end-detector.ts";
import { deadSquares } from "./deadlocks/dead-squares.ts";
import { DEAD, marksOn } from "./marks.ts";
import { reachReport, withDeadlockFigure } from "./quick-analysis.ts";
import type { Warehouse } from "./warehouse.ts";

export const analyst: Analyst<Warehouse> = (warehouse, budget) => {
  // The search comes last, as it may take all the time that is left.
  const report = reachReport(warehouse);
  const dead = marksOn(warehouse, deadSquares(warehouse), DEAD);
  const alarm = deadEndDetector(warehouse, budget);
  const overlay = report.overlay.concat(dead, alarm?.overlay ?? []);
  return { ...withDeadlockFigure(report, alarm !== undefined), overlay, summary: alarm?.reason };
};
