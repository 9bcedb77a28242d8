// The plan that one hint passes to the next: a solution, and whether it is the only one.
import type { Budget } from "../../../core/contract/budget.ts";
import { boardOf, type CellPath, type Routing } from "../board.ts";
import type { FlowLevel } from "../level.ts";
import type { FlowState } from "../rules.ts";
import { findSolutions } from "../solver/portfolio.ts";
import type { Premises } from "./deduction.ts";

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
 * Lists what a reason may assume, from the rules alone to the most. More than the rules may be assumed only if the
 * level is proved to have one solution, and it is true of that solution.
 */
export function premisesFor({ level, graph }: FlowState, { solution, isUnique }: FlowHintPlan): Premises[] {
  const mustFill = level.fill !== false;
  const allowed = [{ fillsBoard: mustFill, hasNoUTurn: false }];
  if (!isUnique) return allowed;
  const fillsBoard = solution.flat().length === graph.places.length;
  if (fillsBoard && !mustFill) allowed.push({ fillsBoard, hasNoUTurn: false });
  const hasUTurn = (path: CellPath) =>
    path.slice(3).some((place, index) => graph.directionBetween(path[index], place) >= 0 && isBend(path, index + 1));
  const isBend = (path: CellPath, index: number) =>
    graph.directionBetween(path[index - 1], path[index]) !== graph.directionBetween(path[index], path[index + 1]);
  if (!solution.some(hasUTurn)) allowed.push({ fillsBoard, hasNoUTurn: true });
  return allowed;
}
