// Tells the player that a Sokoban position can no longer be won. The deadlock tests of `deadlocks/` come first, because
// they can say what is wrong. On a small level a complete search follows, so that no losing push is missed. This file
// turns the result into sentences, and into marks on the crates at fault.

import type { Budget } from "../../core/contract/budget.ts";
import type { DeadEndDetector, DeadEndWarning } from "../../core/contract/skills.ts";
import type { TechniqueName } from "../../core/teaching/explanation.ts";
import { cellName } from "../../core/util/grid.ts";
import { capitalise, formatList, formatNumber } from "../../core/util/text.ts";
import { cratesAtFault } from "./deadlocks/crates-at-fault.ts";
import { type Deadlock, findDeadlock } from "./deadlocks/index.ts";
import { marksOn, STUCK } from "./marks.ts";
import { rawSolver } from "./solver/raw-solver.ts";
import { DEAD_SQUARES, FROZEN_CRATES, OPEN_A_WAY } from "./techniques/names.ts";
import type { Warehouse } from "./warehouse.ts";

/** More crates than this are counted rather than named. */
const MOST_NAMED = 3;

/** A level is small if it has at most this many squares of floor. The packs have up to 43, and generated levels 64. */
const SMALL_FLOOR = 80;
/** The work of the search on a small level. In 1,245 positions from the packs, the longest search took 26 ms. */
const SMALL_LEVEL_WORK = 2e6;

/** For each kind of deadlock: the end of the sentence for one crate and for several, and the technique that avoids it. */
const DEADLOCKS: Record<Deadlock["kind"], readonly [string, string, TechniqueName]> = {
  "dead-square": ["can never reach a goal from there", "can never reach a goal from there", DEAD_SQUARES],
  freeze: ["can never move again", "hold each other fast, and not all are on goals", FROZEN_CRATES],
  matching: ["has no goal left that it can reach", "cannot each reach a goal of their own", DEAD_SQUARES],
  corral: ["shuts off floor that cannot be opened safely", "shut off floor that cannot be opened safely", OPEN_A_WAY],
};

/** Returns a warning whose sentences have some crates as their subject. */
function warningAbout(warehouse: Warehouse, crates: readonly number[], predicate: string): DeadEndWarning {
  const noun = crates.length > 1 ? "crates" : "crate";
  const named =
    crates.length > MOST_NAMED
      ? `${formatNumber(crates.length)} marked crates`
      : `${noun} at ${formatList(crates.map((crate) => cellName(warehouse, crate)))}`;
  return {
    reason: `The ${named} ${predicate}.`,
    caption: `The crossed ${noun} ${predicate}.`,
    overlay: marksOn(warehouse, crates, STUCK),
  };
}

/** Returns a warning if one of the deadlock tests proves the position lost. It does not run the solver. */
export function deadlockWarning(warehouse: Warehouse, budget: Budget): DeadEndWarning | undefined {
  const deadlock = findDeadlock(warehouse, budget);
  if (!deadlock) return undefined;
  const [one, several, technique] = DEADLOCKS[deadlock.kind];
  return { ...warningAbout(warehouse, deadlock.crates, deadlock.crates.length > 1 ? several : one), technique };
}

/** Says why the solver found a position unsolvable: by naming the crates at fault, or else in the solver's words. */
export function searchWarning(warehouse: Warehouse, reason: string | undefined, budget: Budget): DeadEndWarning {
  const crates = cratesAtFault(warehouse, budget);
  if (!crates) return { reason: `${capitalise(reason ?? "there is no solution")}.`, overlay: [] };
  const all = crates.length > 2 ? "all " : crates.length > 1 ? "both " : "";
  return warningAbout(warehouse, crates, `cannot ${all}be brought to a goal, however you push`);
}

export const floorSize = ({ inside }: Warehouse): number => inside.reduce((sum, square) => sum + square, 0);

/**
 * Finds out whether a position can be won. `isWinnable` is undefined if that is not known. A level that is not small is
 * searched only for `otherWork`.
 */
export function judgePosition(
  warehouse: Warehouse,
  budget: Budget,
  otherWork = 0,
): { readonly isWinnable?: boolean; readonly warning?: DeadEndWarning } {
  const warning = deadlockWarning(warehouse, budget);
  if (warning) return { isWinnable: false, warning };
  if (warehouse.emptyGoals === 0 && warehouse.pushes > 0) return { isWinnable: true };
  const work = floorSize(warehouse) <= SMALL_FLOOR ? SMALL_LEVEL_WORK : otherWork;
  if (work === 0 || budget.isSpent) return {};
  const { status, reason } = rawSolver(warehouse, budget.part(work), {});
  if (status === "unsolvable") return { isWinnable: false, warning: searchWarning(warehouse, reason, budget) };
  return status === "solved" ? { isWinnable: true } : {};
}

export const deadEndDetector: DeadEndDetector<Warehouse> = (warehouse, budget) =>
  judgePosition(warehouse, budget).warning;
