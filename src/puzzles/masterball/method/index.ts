// The human method for Masterball. It finishes the middle ring, and then one band after another from the equator
// outwards. Each step depends on the position alone, so the method can start anywhere. docs/internals/masterball.md
// describes it.
import { maxBy, range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { rules } from "../rules.ts";
import type { MasterballState } from "../state.ts";
import { allBest, type Band, fullRowLength, isInOrder, isSameRing, ordersOf, readRing, rowsIn } from "./band.ts";
import { assessFinish } from "./finish-band.ts";
import { assessMiddle } from "./middle-ring.ts";
import { assessRow } from "./north-row.ts";
import { assessSouth } from "./south-ring.ts";
import type { Assessment, BallStep } from "./step.ts";

/** A step of the method, with the position that it starts from. */
export interface PlannedStep extends BallStep {
  readonly from: MasterballState;
  readonly stage: string;
  /** Whether there is a finished ring for the band to match. */
  readonly hasGuide: boolean;
}

function assessBand(band: Band): Assessment {
  const finish = assessFinish(band);
  if (finish) return finish;
  const rows = ordersOf(band).map((order) => rowsIn(band, order));
  const complete = rows.flat().filter(({ length }) => length === fullRowLength(band.shape));
  return complete.length > 0
    ? assessSouth(band, complete)
    : assessRow(
        band,
        allBest(rows[0], ({ length }) => length),
      );
}

/** Assesses the part of a solvable ball that is to be worked on. It returns `undefined` for a solved ball. */
function assess(state: MasterballState): (Assessment & { hasGuide: boolean }) | undefined {
  const { wedges, rings } = state;
  const middle = rings % 2 === 1 ? readRing(state, rings >> 1) : undefined;
  if (middle && !isInOrder(state, middle)) return { ...assessMiddle(state, middle), hasGuide: false };
  const bands = range(rings >> 1)
    .reverse()
    .map((north) => ({ north, south: rings - 1 - north }))
    .map((own) => ({ rings: own, north: readRing(state, own.north), south: readRing(state, own.south) }));
  const matching = bands.filter(({ north, south }) => isSameRing(north, south) && isInOrder(state, north));
  const guide = middle ?? matching.at(0)?.north;
  const open = bands.filter((band) => !(guide && matching.includes(band) && isSameRing(band.north, guide)));
  if (open.length === 0) return undefined;
  const own = assessBand({ ...open[0], shape: state, guide });
  // A finished part counts for more than any progress within a part.
  const finished = (Math.ceil(rings / 2) - open.length) * (2 * wedges + 2);
  return { ...own, progress: finished + own.progress, hasGuide: guide !== undefined };
}

/** Measures how far the method has come on a solvable ball, roughly in pieces. A solved ball gets infinity. */
export const progressOf = (state: MasterballState): number => assess(state)?.progress ?? Number.POSITIVE_INFINITY;

/** Returns the method's next step on a solvable ball, or `undefined` if it is solved. */
export function nextStep(state: MasterballState): PlannedStep | undefined {
  const found = assess(state);
  if (!found) return undefined;
  const step = maxBy(found.steps(), ({ moves }) => -moves.length);
  return { ...step, from: state, stage: found.stage, hasGuide: found.hasGuide };
}

export const stateAfterMoves = (state: MasterballState, moves: readonly string[]): MasterballState =>
  unwrap(rules.play(state, moves));

/** Returns all the steps that solve a solvable ball. */
export function methodSteps(state: MasterballState): PlannedStep[] {
  const steps: PlannedStep[] = [];
  for (let step = nextStep(state); step; step = nextStep(stateAfterMoves(step.from, step.moves))) steps.push(step);
  return steps;
}
