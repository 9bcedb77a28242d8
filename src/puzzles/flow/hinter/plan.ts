import type { Budget } from "../../../core/budget.ts";
import { boardOf, neighbours, type Routing } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import { findSolutions } from "../solver/portfolio.ts";

/** The solution that hints follow, and what is known of the others. */
export interface FlowHintPlan {
  readonly solution: Routing;
  /** Nothing if it is not known. */
  readonly isUnique?: boolean;
}

/** Enough for any generated level, and for nearly all published ones up to 15x15. */
const WORK_TO_PROVE = 1_500_000;
/** Past this many cells a proof is out of reach unless it is easy. */
const [LARGE, WORK_IF_LARGE] = [400, 100_000];

export function planFor(level: FlowLevel, solution: Routing, budget: Budget): FlowHintPlan {
  const work = level.width * level.height > LARGE ? WORK_IF_LARGE : WORK_TO_PROVE;
  const { solutions, isExhaustive } = findSolutions(boardOf(level), 2, budget.part(work));
  return { solution, isUnique: solutions.length > 1 ? false : isExhaustive || undefined };
}

/** The corner rule may be used only where there is one solution, and none of its paths runs beside itself. */
export function obeysCornerRule(level: FlowLevel, { solution, isUnique }: FlowHintPlan): boolean {
  const isTaut = (path: readonly number[]) => {
    const places = new Map(path.map((cell, index) => [cell, index]));
    return path.every((cell, index) => neighbours(level, cell).every((next) => (places.get(next) ?? 0) <= index + 1));
  };
  return isUnique === true && solution.every(isTaut);
}
