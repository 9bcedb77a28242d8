// Gives the steps of the human method as a solver's answer, for `solve --method human`.
import type { Answer } from "../../core/contract/skills.ts";
import { methodSteps } from "./method/index.ts";
import { CASES } from "./method/names.ts";
import { unsolvableReason } from "./solvability.ts";
import type { MasterballState } from "./state.ts";

/** Solves a ball by the method. It makes no search, so it needs no budget. */
export function humanSolver(state: MasterballState): Answer {
  const reason = unsolvableReason(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const steps = methodSteps(state).map((step) => ({
    stage: step.stage,
    technique: CASES[step.case].name,
    moves: step.moves,
  }));
  return { status: "solved", moves: steps.flatMap(({ moves }) => moves), steps };
}
