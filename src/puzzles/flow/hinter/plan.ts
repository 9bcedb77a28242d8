// The plan that one hint passes to the next: a solution, and whether it is the only one.
import type { Budget } from "../../../core/contract/budget.ts";
import { boardOf, neighbours, type Routing } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { findSolutions } from "../solver/portfolio.ts";

/** The solution that hints follow, and what is known of the others. */
export interface FlowHintPlan {
  readonly solution: Routing;
  /** True if the solution is proved to be the only one, false if another was found, and undefined if neither. */
  readonly isUnique?: boolean;
}

/** This much work proves any generated level unique, and nearly all published levels up to 15x15. */
const WORK_TO_PROVE = 1_500_000;
/** A board with more cells than `LARGE` gets less work, because its proof is either easy or out of reach. */
const [LARGE, WORK_IF_LARGE] = [400, 100_000];

export function planFor(level: FlowLevel, solution: Routing, budget: Budget): FlowHintPlan {
  const work = level.width * level.height > LARGE ? WORK_IF_LARGE : WORK_TO_PROVE;
  const { solutions, isExhaustive } = findSolutions(boardOf(level), 2, budget.part(work));
  return { solution, isUnique: solutions.length > 1 ? false : isExhaustive || undefined };
}

/**
 * Tells whether hints may use the corner rule. They may only if the level has one solution, and none of its paths runs
 * beside itself.
 */
export function obeysCornerRule(level: FlowLevel, { solution, isUnique }: FlowHintPlan): boolean {
  const isTaut = (path: readonly number[]) => {
    const places = new Map(path.map((cell, index) => [cell, index]));
    return path.every((cell, index) => neighbours(level, cell).every((next) => (places.get(next) ?? 0) <= index + 1));
  };
  return isUnique === true && solution.every(isTaut);
}
