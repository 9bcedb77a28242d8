// Chooses and words the hint for a drawing that is correct so far. It takes an obvious step if there is one, and
// otherwise the step with the simplest proof. If no step is proved, the hint takes one from the plan's solution.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Mark } from "../../../core/contract/report.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import type { Caption, TechniqueName } from "../../../core/teaching/explanation.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { capitalise, formatList } from "../../../core/util/text.ts";
import { labelOf } from "../labels.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { strokeThrough } from "../strokes.ts";
import * as names from "../techniques/names.ts";
import {
  describeFailure,
  describeForcedLinks,
  describePremises,
  failureMarks,
  linkMarks,
  type Naming,
  techniqueOf,
} from "./describe-refutation.ts";
import { PartialSolution, type PathHead } from "./partial-solution.ts";
import { type FlowHintPlan, premisesFor } from "./plan.ts";
import { type ChainProof, proveStep, type TrialProof } from "./step-prover.ts";

/** The reason for a head's next step. The hint adds a ring round the head to the marks of each caption. */
interface StepReason {
  readonly head: PathHead;
  readonly technique?: TechniqueName;
  readonly look: Caption;
  readonly why: Caption;
  /** The reason as a clause with coordinates. */
  readonly clause: string;
  /** A sentence with what the reason assumes beyond the rules. */
  readonly premise?: string;
}

const pathName = ({ state }: PartialSolution, { pair }: PathHead): string => `path ${labelOf(state.level, pair)}`;

function onlyWay(partial: PartialSolution, head: PathHead): StepReason {
  const { graph } = partial.state;
  const [place, next] = head.ahead;
  const path = pathName(partial, head);
  let text = `${capitalise(path)} must go on, and all its ways but one are closed.`;
  if (graph.laneOf(place)) text = `${capitalise(path)} is on a bridge, where it cannot turn.`;
  if (graph.isWarp(place, next)) text = `${capitalise(path)} must go on, and only the warp is open to it.`;
  return {
    head,
    technique: names.ONLY_WAY,
    look: { text: `Look at the ringed end of ${path}. How many ways can it go?`, overlay: [] },
    why: { text, overlay: [] },
    clause: "it has no other way",
  };
}

function twoSides(partial: PartialSolution, head: PathHead, premise = ""): StepReason {
  const { state } = partial;
  const [, place] = head.ahead;
  const [path, name] = [pathName(partial, head), state.graph.nameOf(place)];
  const shaded = cellMarks(state, MARK.clue, [place]);
  const sides = partial.openAround(place).map((next) => lineMark(state, MARK.forced, [place, next]));
  const isBridge = state.graph.laneOf(place) !== undefined;
  const text = isBridge
    ? `Both lanes of a bridge must be filled, and one lane of the shaded bridge starts at ${path}.`
    : `A path needs a way into the shaded cell and a way out. Only two sides are open, and ${path} is at one of them.`;
  return {
    head,
    technique: premise ? names.FULL_NUMBERLINK : isBridge ? names.BRIDGE_LANES : names.TWO_SIDES,
    look: { text: `Look at the shaded ${isBridge ? "bridge" : "cell"}. How can it be filled?`, overlay: shaded },
    why: { text, overlay: [...shaded, ...sides] },
    clause: isBridge
      ? `both lanes of the bridge at ${name} must be filled`
      : `${name} has only two open sides, and needs both`,
    premise,
  };
}

function chain(partial: PartialSolution, { head, step, links, premises }: ChainProof): StepReason {
  const { state } = partial;
  const premise = describePremises(state, premises);
  if (links.length === 0) return twoSides(partial, head, premise);
  const places = new Set([...links, step].map(({ from }) => from).filter((place) => place !== head.ahead[0]));
  const shaded = cellMarks(state, MARK.clue, [...places]);
  const path = pathName(partial, head);
  const [cells, them] = places.size > 1 ? ["cells", "The last of them"] : ["cell", "That cell also"];
  const result = step.from === head.ahead[0] ? `That leaves ${path} only one way.` : `${them} needs ${path}.`;
  return {
    head,
    technique: premise ? names.FULL_NUMBERLINK : names.FORCED_CHAIN,
    look: {
      text: `Work out how a path must run in the shaded ${cells}, and what that means for ${path}.`,
      overlay: shaded,
    },
    why: {
      text: `In the shaded ${cells} there is no choice, so the faint lines are certain. ${result}`,
      overlay: [...shaded, ...linkMarks(state, state.paths, links)],
    },
    clause: "the marked cells can be filled in no other way",
    premise,
  };
}

function trial(partial: PartialSolution, { head, refutations, premises }: TrialProof): StepReason {
  const { state } = partial;
  const path = pathName(partial, head);
  const isSeveral = refutations.length > 1;
  const outcomes = (naming: Naming): string[] => {
    const directions = new Map<string, string[]>();
    for (const { way, failure } of refutations) {
      const outcome = describeFailure(state, failure, naming, isSeveral);
      directions.set(outcome, [...(directions.get(outcome) ?? []), partial.directionName(way[0], way[1])]);
    }
    return [...directions].map(([outcome, ways]) => `went ${formatList(ways, "or")}, ${outcome}`);
  };
  const overlay = refutations.flatMap(({ way, links, failure }): Mark[] => [
    ...linkMarks(state, state.paths, [{ from: way[0], to: way[1] }, ...links]),
    ...failureMarks(state, failure),
  ]);
  const ways = ["two", "three", "four"][refutations.length - 1];
  return {
    head,
    technique: techniqueOf(refutations),
    look: { text: `The ringed end of ${path} has ${ways} ways to go. Try each in your head.`, overlay: [] },
    why: { text: `If ${path} ${outcomes("marks").join(". If it ")}.${describeForcedLinks(refutations)}`, overlay },
    clause: `if it ${outcomes("coordinates").join("; if it ")}`,
    premise: describePremises(state, premises),
  };
}

function hintOf(partial: PartialSolution, reason: StepReason, isCertain = true): Hint<FlowHintPlan> {
  const { state } = partial;
  const { head, technique, look, why, clause, premise = "" } = reason;
  const stroke = isCertain ? partial.strokeFrom(head) : head.ahead;
  const ring = cellMarks(state, MARK.head, [stroke[0]]);
  const step = lineMark(state, MARK.step, stroke, head.pair);
  const direction = partial.directionName(stroke[0], stroke[1]);
  const through = state.graph.isWarp(stroke[0], stroke[1]) ? " through the warp" : "";
  const further = isCertain && stroke.length > 2 ? " Its further steps are forced too." : "";
  const label = labelOf(state.level, head.pair);
  return {
    moves: [strokeThrough(state.graph, stroke)],
    reason: isCertain
      ? `${premise}${label} must go ${direction} from ${state.graph.nameOf(stroke[0])}: ${clause}.`
      : clause,
    certain: isCertain,
    overlay: [...why.overlay, step],
    explanation: {
      technique,
      look: { text: look.text, overlay: [...look.overlay, ...ring] },
      why: { text: premise + why.text, overlay: [...why.overlay, ...ring] },
      move: { text: `Draw path ${label} ${direction}${through}, as the arrows show.${further}`, overlay: [step] },
    },
  };
}

/** Takes a step from the plan, for the head that has the fewest ways to go. */
function plannedHint(partial: PartialSolution, { isUnique }: FlowHintPlan): Hint<FlowHintPlan> {
  const head = maxBy(partial.heads, (one) => -partial.choices(one).length);
  const look = {
    text: `No step is plainly forced. Look at the ringed end of ${pathName(partial, head)}.`,
    overlay: [],
  };
  if (isUnique) {
    const text = "Only one of its ways leads to the solution, but it takes a long search to see why.";
    return hintOf(partial, { head, look, why: { text, overlay: [] }, clause: "it takes a search to see why" });
  }
  const others = isUnique === false ? "the level has several solutions" : "there may be other solutions";
  const text = `A search found a solution that keeps your paths. The hint follows it, though ${others}.`;
  const clause = `No step is plainly forced, and ${others}. In one, ${labelOf(partial.state.level, head.pair)} runs as marked.`;
  return hintOf(partial, { head, look, why: { text, overlay: [] }, clause }, false);
}

/**
 * Gives the simplest step that every solution with this drawing takes. If none is found, it gives one from the plan.
 */
export function hintForNextStep(state: FlowState, plan: FlowHintPlan, budget: Budget): Hint<FlowHintPlan> {
  const partial = new PartialSolution(state, plan.solution);
  const withOneChoice = partial.heads.find((head) => partial.choices(head).length === 1);
  if (withOneChoice) return hintOf(partial, onlyWay(partial, withOneChoice));
  const besideForcedCell = partial.heads.find((head) => partial.isNextCellForced(head));
  if (besideForcedCell) return hintOf(partial, twoSides(partial, besideForcedCell));
  const proof = proveStep(partial, premisesFor(state, plan), budget);
  if (!proof) return plannedHint(partial, plan);
  return hintOf(partial, "step" in proof ? chain(partial, proof) : trial(partial, proof));
}
