// Solves a Hexagons position by the human method, and lists the steps. `method/` has the method itself.
import type { Budget } from "../../core/contract/budget.ts";
import type { Answer, MethodStep } from "../../core/contract/skills.ts";
import { OUT_OF_TIME } from "../../search/improve.ts";
import { stepsFrom } from "./method/index.ts";
import { LONGEST_STEP, type StepPart, slidesOf, TECHNIQUES } from "./method/steps.ts";
import type { HexagonsState } from "./moves.ts";
import { unsolvableReason } from "./solvability.ts";

/** The work of finding one slide, in microseconds, as measured on 30x30. */
const WORK_PER_SLIDE = 6;

/** Divides a step's slides into pieces of at most `LONGEST_STEP`, between two turns. Only a jump needs several. */
function divide(parts: readonly StepPart[]): number[][] {
  const pieces: number[][] = [[]];
  for (const { moves } of parts) {
    if (pieces[pieces.length - 1].length + moves.length > LONGEST_STEP) pieces.push([]);
    pieces[pieces.length - 1].push(...moves);
  }
  return pieces;
}

export function humanSolver(state: HexagonsState, budget: Budget): Answer {
  const reason = unsolvableReason(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const steps: MethodStep[] = [];
  for (const { group, technique, parts } of stepsFrom(state)) {
    if (!budget.spend(WORK_PER_SLIDE * slidesOf(parts).length)) return OUT_OF_TIME;
    for (const moves of divide(parts)) {
      steps.push({ stage: group.stage, technique: TECHNIQUES[technique].name, moves: moves.map(String) });
    }
  }
  return { status: "solved", moves: steps.flatMap(({ moves }) => moves), steps };
}
