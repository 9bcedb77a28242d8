// The human method for Hexagons, which hints follow and the Learn page teaches. Each step depends only on the position,
// so the method can start anywhere. docs/internals/hexagons.md describes it.
import { afterSlides, type HexagonsState, isSolved } from "../moves.ts";
import { groupStep } from "./chain.ts";
import { lastRingStep } from "./last-ring.ts";
import { leadStep } from "./lead.ts";
import { type CellGroup, progressOf } from "./order.ts";
import { type HexagonsStep, STAGES, slidesOf } from "./steps.ts";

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
