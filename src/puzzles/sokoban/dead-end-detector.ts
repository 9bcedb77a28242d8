// Tells the player that a Sokoban position can no longer be won. The tests are in `deadlocks/`. This file turns their
// result into a sentence, and into marks on the crates at fault.

import type { DeadEndDetector, DeadEndWarning } from "../../core/contract/skills.ts";
import { cellName } from "../../core/util/grid.ts";
import { formatList, formatNumber } from "../../core/util/text.ts";
import { type Deadlock, findDeadlock } from "./deadlocks/index.ts";
import { marksOn, STUCK } from "./marks.ts";
import type { Warehouse } from "./warehouse.ts";

/** More crates than this are counted rather than named. */
const MOST_NAMED = 3;

/** Returns the subject of a sentence about some crates, such as "The crates at 2,0 and 3,0". */
export function nameCrates(warehouse: Warehouse, crates: readonly number[]): string {
  if (crates.length > MOST_NAMED) return `The ${formatNumber(crates.length)} marked crates`;
  return `The ${crates.length > 1 ? "crates" : "crate"} at ${formatList(crates.map((crate) => cellName(warehouse, crate)))}`;
}

/** For each kind of deadlock, the end of the sentence for one crate and for several. */
const DEADLOCK_PHRASES: Record<Deadlock["kind"], readonly [string, string]> = {
  "dead-square": ["can never reach a goal from there", "can never reach a goal from there"],
  freeze: ["can never move again", "hold each other fast, and not all are on goals"],
  matching: ["has no goal left that it can reach", "cannot each reach a goal of their own"],
  corral: ["shuts off floor that cannot be opened safely", "shut off floor that cannot be opened safely"],
};

export const deadEndDetector: DeadEndDetector<Warehouse> = (warehouse, budget): DeadEndWarning | undefined => {
  const deadlock = findDeadlock(warehouse, budget);
  if (!deadlock) return undefined;
  const { kind, crates } = deadlock;
  return {
    reason: `${nameCrates(warehouse, crates)} ${DEADLOCK_PHRASES[kind][crates.length > 1 ? 1 : 0]}.`,
    overlay: marksOn(warehouse, crates, STUCK),
  };
};
