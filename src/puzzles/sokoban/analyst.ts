// The full analysis of a Sokoban position, which the X key and `fivefold analyse` show. It marks the worker's reach and
// the dead squares, and says whether the position can be won.
import type { Analyst } from "../../core/contract/skills.ts";
import { floorSize, judgePosition } from "./dead-end-detector.ts";
import { deadSquares } from "./deadlocks/dead-squares.ts";
import { DEAD, marksOn } from "./marks.ts";
import { reachReport, withVerdict } from "./quick-analysis.ts";
import type { Warehouse } from "./warehouse.ts";

/** A level of middling size gets a search that is too brief to hold up the analysis. A larger one gets none. */
const BRIEF_SEARCH = { mostFloor: 300, work: 100_000 };

export const analyst: Analyst<Warehouse> = (warehouse, budget) => {
  // The verdict comes last, because it may use all the remaining time.
  const report = reachReport(warehouse);
  const dead = marksOn(warehouse, deadSquares(warehouse), DEAD);
  const work = floorSize(warehouse) <= BRIEF_SEARCH.mostFloor ? BRIEF_SEARCH.work : 0;
  const { isWinnable, warning } = judgePosition(warehouse, budget, work);
  const overlay = report.overlay.concat(dead, warning?.overlay ?? []);
  return { ...withVerdict(report, isWinnable), overlay, summary: warning?.reason };
};
