// Finds the player's place in the step that the last hint gave. Partway through a jump, finished tiles are out of place
// on purpose, and the method by itself would build them up again.
import type { HintPlan } from "../../../core/contract/hint-plan.ts";
import { HEX_DIRECTIONS } from "../layout.ts";
import { nextStep, type PlacedStep } from "../method/index.ts";
import { progressOf } from "../method/order.ts";
import { STAGES, slidesOf } from "../method/steps.ts";
import { afterSlides, type HexagonsState, isSamePosition, slideOf } from "../moves.ts";

/** A player who has strayed from a jump by at most this many slides is led back to it. */
const MOST_STRAY_SLIDES = 4;

export interface PlaceInStep {
  readonly step: PlacedStep;
  /** How many of the step's slides have been made. */
  readonly made: number;
  /** The slides that lead back to that point, if the player has strayed. */
  readonly back: readonly number[];
}

/** Returns the player's place in the step that starts where the plan does, or `undefined` if they have left it. */
export function findPlaceInStep(state: HexagonsState, { from }: HintPlan<HexagonsState>): PlaceInStep | undefined {
  const step = nextStep(from);
  const slides = slidesOf(step.parts);
  const positions = slides.map((_, made) => afterSlides(from, slides.slice(0, made)));
  const isInJump = step.technique === "jump" && progressOf(state).group.stage !== STAGES.lastRing;
  const ways: number[][] = [[]];
  for (const back of ways) {
    const reached = afterSlides(state, back);
    const made = positions.findLastIndex((position) => isSamePosition(reached, position));
    if (made >= 0) return { step, made, back };
    if (!isInJump || back.length === MOST_STRAY_SLIDES) continue;
    for (const direction of HEX_DIRECTIONS.keys()) if (slideOf(reached, direction)) ways.push([...back, direction]);
  }
  return undefined;
}
