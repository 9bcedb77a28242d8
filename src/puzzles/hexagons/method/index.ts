// The human method for Hexagons, which hints follow and the Learn page teaches. Each step depends only on the position,
// so the method can start anywhere. docs/internals/hexagons.md describes it.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Answer, MethodStep } from "../../../core/contract/skills.ts";
import { OUT_OF_TIME } from "../../../search/improve.ts";
import { afterSlides, type HexagonsState, isSolved } from "../moves.ts";
import { unsolvableReason } from "../solvability.ts";
import { groupStep } from "./chain.ts";
import { lastRingStep } from "./last-ring.ts";
import { leadStep } from "./lead.ts";
import { type CellGroup, progressOf } from "./order.ts";
import { type HexagonsStep, LONGEST_STEP, STAGES, type StepPart, slidesOf, TECHNIQUES } from "./steps.ts";

/** The work of finding one slide, in microseconds, as measured on 30x30. */
const WORK_PER_SLIDE = 6;

/** A step, with the position that it starts from and the group that it works on. */
export interface PlacedStep extends HexagonsStep {
  readonly state: HexagonsState;
  readonly group: CellGroup;
}

/** Returns the method's next step. The position must be solvable, and not solved. */
export function nextStep(state: HexagonsState): PlacedStep {
  const progress = progressOf(state);
  const { group } = progress;
  const stepFor = !state.corners ? leadStep : group.stage === STAGES.lastRing ? lastRingStep : groupStep;
  const step = stepFor(state, progress);
  return { ...step, parts: step.parts.filter(({ moves }) => moves.length > 0), state, group };
}

/** Yields the method's steps from a solvable position until it is solved. */
export function* stepsFrom(start: HexagonsState): Generator<PlacedStep> {
  for (let state = start; !isSolved(state); ) {
    const step = nextStep(state);
    yield step;
    state = afterSlides(state, slidesOf(step.parts));
  }
}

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
