import type { Hinter } from "../../../core/skills.ts";
import { boardOf } from "../board.ts";
import type { FlowState } from "../rules.ts";
import { findKeeping, isKept } from "../solver/keeping.ts";
import { whyUnsolvable } from "../solver/numberlink.ts";
import { findSolutions } from "../solver/search.ts";
import { mistakeIn } from "./mistake.ts";
import { type Plan, planFor } from "./plan.ts";
import { nextStep } from "./step.ts";

/** For a solution that keeps the player's drawing, and again for finding what is wrong with it. */
const WORK_ON_DRAWING = 1_500_000;

/**
 * A hint lengthens the drawing along the plan, or cuts back a path that has left it. The plan changes only to a
 * solution that keeps the whole drawing, so following hints always wins.
 */
export const hinter: Hinter<FlowState, Plan> = (state, budget, earlier) => {
  const { level, paths } = state;
  let plan = earlier;
  if (!plan) {
    const board = boardOf(level);
    const findings = findSolutions(board, 1, budget);
    const { solutions, areAll } = findings;
    if (solutions.length === 0) {
      const obstacle = whyUnsolvable(board, findings, budget);
      const reason = areAll ? `The level has no solution: ${obstacle}.` : "No solution was found in time.";
      return { moves: [], reason, certain: areAll, overlay: [] };
    }
    plan = planFor(level, solutions[0], budget);
  }
  const { solution, isUnique } = plan;
  if (paths.some((path, pair) => !isKept(path, solution[pair]))) {
    const [other] = isUnique ? [] : findKeeping(level, paths, budget.part(WORK_ON_DRAWING)).solutions;
    if (!other) return { ...mistakeIn(state, plan, budget.part(WORK_ON_DRAWING)), plan };
    plan = { solution: other, isUnique: false };
  }
  return { ...nextStep(state, plan, budget), plan };
};
