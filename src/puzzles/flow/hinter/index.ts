// Flow's hints. The first hint finds a solution, which later hints reuse as their plan. A hint either extends the
// drawing along that solution (next-step-hint.ts), or cuts back a path that has left it (mistake-hint.ts).
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import { boardOf } from "../board.ts";
import type { FlowState } from "../rules.ts";
import { findSolutionExtending, isPrefixOf } from "../solver/extend-drawing.ts";
import { findSolutions } from "../solver/portfolio.ts";
import { whyUnsolvable } from "../solver/why-unsolvable.ts";
import { hintForMistake } from "./mistake-hint.ts";
import { hintForNextStep } from "./next-step-hint.ts";
import { type FlowHintPlan, planFor } from "./plan.ts";

/** The work allowed for finding a solution that keeps the drawing. */
const WORK_ON_DRAWING = 1_500_000;

/**
 * Gives the next hint. The plan changes only to a solution that keeps the whole drawing, so following the hints always
 * wins.
 */
export function hinter(state: FlowState, budget: Budget, earlier?: FlowHintPlan): Hint<FlowHintPlan> {
  const { level, paths } = state;
  let plan = earlier;
  if (!plan) {
    const board = boardOf(level);
    const searchResult = findSolutions(board, 1, budget);
    const { solutions, isExhaustive } = searchResult;
    if (solutions.length === 0) {
      const { reason: obstacle, ...offer } = whyUnsolvable(board, searchResult, budget);
      const reason = isExhaustive ? `The level has no solution: ${obstacle}.` : "No solution was found in time.";
      return { moves: [], reason, certain: isExhaustive, overlay: [], ...offer };
    }
    plan = planFor(level, solutions[0], budget);
  }
  const { solution, isUnique } = plan;
  if (paths.some((path, pair) => !isPrefixOf(path, solution[pair]))) {
    const [other] = isUnique ? [] : findSolutionExtending(level, paths, budget.part(WORK_ON_DRAWING)).solutions;
    if (!other) return { ...hintForMistake(state, plan, budget), plan };
    plan = { solution: other, isUnique: false };
  }
  return { ...hintForNextStep(state, plan, budget), plan };
}
