import type { Analyst } from "../../core/skills.ts";
import { deadSquares } from "./deadlocks/index.ts";
import { reachReport, withVerdict } from "./glance.ts";
import { lookout } from "./lookout.ts";
import { DEAD, marksOn } from "./marks.ts";
import type { Warehouse } from "./warehouse.ts";

export const analyst: Analyst<Warehouse> = (warehouse, budget) => {
  // The search comes last, as it may take all the time that is left.
  const report = reachReport(warehouse);
  const dead = marksOn(warehouse, deadSquares(warehouse), DEAD);
  const alarm = lookout(warehouse, budget);
  const overlay = report.overlay.concat(dead, alarm?.overlay ?? []);
  return { ...withVerdict(report, alarm !== undefined), overlay, summary: alarm?.reason };
};
