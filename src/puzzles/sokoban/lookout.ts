// What the deadlock tests find, in words and marks.
import { nameOf } from "../../core/grid.ts";
import type { Alarm, Analyst, Lookout } from "../../core/skills.ts";
import { figure, listing } from "../../core/words.ts";
import { reachReport, withVerdict } from "./analysis.ts";
import { type Deadlock, deadSquares, findDeadlock } from "./deadlocks/index.ts";
import { DEAD, marksOn, STUCK } from "./marks.ts";
import type { Warehouse } from "./warehouse.ts";

/** More crates than this are counted rather than named. */
const MOST_NAMED = 3;

export function nameCrates(warehouse: Warehouse, crates: readonly number[]): string {
  if (crates.length > MOST_NAMED) return `The ${figure(crates.length)} marked crates`;
  return `The ${crates.length > 1 ? "crates" : "crate"} at ${listing(crates.map((crate) => nameOf(warehouse, crate)))}`;
}

/** What is said of one crate, and of several. */
const FAULTS: Record<Deadlock["kind"], readonly [string, string]> = {
  "dead-square": ["can never reach a goal from there", "can never reach a goal from there"],
  freeze: ["can never move again", "hold each other fast, and not all are on goals"],
  matching: ["has no goal left that it can reach", "cannot each reach a goal of their own"],
  corral: ["shuts off floor that cannot be opened safely", "shut off floor that cannot be opened safely"],
};

export const lookout: Lookout<Warehouse> = (warehouse, budget): Alarm | undefined => {
  const deadlock = findDeadlock(warehouse, budget);
  if (!deadlock) return undefined;
  const { kind, crates } = deadlock;
  return {
    reason: `${nameCrates(warehouse, crates)} ${FAULTS[kind][crates.length > 1 ? 1 : 0]}.`,
    overlay: marksOn(warehouse, crates, STUCK),
  };
};

export const analyst: Analyst<Warehouse> = (warehouse, budget) => {
  // The search comes last, as it may take all the time that is left.
  const report = reachReport(warehouse);
  const dead = marksOn(warehouse, deadSquares(warehouse), DEAD);
  const alarm = lookout(warehouse, budget);
  const overlay = report.overlay.concat(dead, alarm?.overlay ?? []);
  return { ...withVerdict(report, alarm !== undefined), overlay, summary: alarm?.reason };
};
