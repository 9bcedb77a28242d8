// Chooses and words the hint for a drawing that is correct so far. It tries the techniques from the simplest to the
// hardest: an obvious step, propagation, the corner rule, trials, and nested trials. If none proves a step, the hint
// takes one from the plan's solution.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Mark } from "../../../core/contract/report.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import { DIRECTIONS } from "../../../core/util/grid.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { formatList } from "../../../core/util/text.ts";
import type { CellPath } from "../board.ts";
import { labelOf } from "../labels.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { GAME_RULES, TAUT_RULES } from "../solver/model/pieces.ts";
import { strokeThrough } from "../strokes.ts";
import { PartialSolution, type PathHead } from "./partial-solution.ts";
import { type FlowHintPlan, obeysCornerRule } from "./plan.ts";
import { type StepProof, StepProver } from "./step-prover.ts";

/** The work allowed for each technique. A reason that takes longer to find would be too long to help a player. */
const WORK_PER_TECHNIQUE = 150_000;

const TAUT_PREMISE = "no path here runs beside itself, so ";

function hintOf(
  { state }: PartialSolution,
  { pair }: PathHead,
  stroke: CellPath,
  reason: string,
  marks: readonly Mark[],
): Hint<FlowHintPlan> {
  const overlay = [...marks, lineMark(state, MARK.step, stroke, pair)];
  return { moves: [strokeThrough(state.graph, stroke)], reason, certain: true, overlay };
}

const forcedHint = (
  partial: PartialSolution,
  head: PathHead,
  reason: string,
  marks: readonly Mark[] = [],
): Hint<FlowHintPlan> => hintOf(partial, head, partial.strokeFrom(head), reason, marks);

/** Finds a head that has only one way to go, or a cell beside a head that has only two open sides. */
function plainStep(partial: PartialSolution): Hint<FlowHintPlan> | undefined {
  const withOneChoice = partial.heads.find((head) => partial.choices(head).length === 1);
  if (withOneChoice)
    return forcedHint(partial, withOneChoice, `${partial.describeStep(withOneChoice)}: it has no other way.`);
  const head = partial.heads.find((one) => partial.isNextCellForced(one));
  if (!head) return undefined;
  const cell = head.ahead[1];
  const reason = `${partial.describeStep(head)}: ${partial.state.graph.nameOf(cell)} has only two open sides, and needs both.`;
  return forcedHint(partial, head, reason, cellMarks(partial.state, MARK.clue, [cell]));
}

/** Tries a technique on every head, and returns the proof with the fewest marks and trials. */
function simplestProof(
  partial: PartialSolution,
  whole: Budget,
  find: (head: PathHead, budget: Budget) => StepProof | undefined,
) {
  const budget = whole.part(WORK_PER_TECHNIQUE);
  const all = partial.heads.flatMap((head) => (budget.isSpent ? [] : (find(head, budget) ?? [])));
  return all.length > 0 ? maxBy(all, ({ marks, trials }) => -marks.length - trials.length) : undefined;
}

/** Words the hint for a step that trials have proved. `premise` says what the trials assumed beyond the rules. */
function stepByTrial(
  partial: PartialSolution,
  { head, marks, trials }: StepProof,
  isNested: boolean,
  premise: string,
): Hint<FlowHintPlan> {
  const { state } = partial;
  const [cell] = head.ahead;
  const directions = formatList(
    trials.map(({ next }) => DIRECTIONS[partial.directionBetween(cell, next)].name),
    "or",
  );
  const barred = trials.map(({ next }) => lineMark(state, MARK.barred, [cell, next]));
  if (isNested) {
    return forcedHint(
      partial,
      head,
      `${partial.describeStep(head)}: ${premise}after going ${directions}, every way on soon fails.`,
      barred,
    );
  }
  // A direction that was ruled out before the trial began has its dead end at the head itself, which is not named.
  const stuck = [...new Set(trials.flatMap((trial) => trial.stuck ?? []))].filter((place) => place !== cell);
  const names = stuck.map((place) => state.graph.nameOf(place));
  const where = names.length > 0 ? ` at ${formatList(names, "or")}` : "";
  const reason = `${partial.describeStep(head)}: ${premise}going ${directions} leads to a dead end${where}.`;
  // The links of several trials would look like one chain of reasoning, so only their cells are marked.
  const shown = trials.length === 1 ? marks : marks.filter(({ kind }) => kind === MARK.clue);
  return forcedHint(partial, head, reason, [...shown, ...barred, ...cellMarks(state, MARK.stuck, stuck)]);
}

function deducedStep(partial: PartialSolution, plan: FlowHintPlan, budget: Budget): Hint<FlowHintPlan> | undefined {
  // The prover works on a grid whose cells must all be filled.
  if (!partial.state.graph.isGrid || partial.state.level.fill === false) return undefined;
  const byDegrees = new StepProver(partial, GAME_RULES);
  const chain = simplestProof(partial, budget, (head, part) => byDegrees.proveByPropagation(head, part));
  if (chain) {
    const reason = `${partial.describeStep(chain.head)}: the marked cells can be filled in no other way.`;
    return forcedHint(partial, chain.head, reason, chain.marks);
  }
  const strongest = obeysCornerRule(partial.state.level, plan) ? new StepProver(partial, TAUT_RULES) : byDegrees;
  const corner = simplestProof(partial, budget, (head, part) => strongest.proveByPropagation(head, part));
  if (corner) {
    const rule = `${TAUT_PREMISE}inside every bend lies another bend or a dot`;
    return forcedHint(partial, corner.head, `${partial.describeStep(corner.head)}: ${rule}.`, corner.marks);
  }
  for (const isNested of [false, true]) {
    const proof = simplestProof(partial, budget, (head, part) => strongest.proveByTrial(head, isNested, part));
    if (proof) return stepByTrial(partial, proof, isNested, strongest === byDegrees ? "" : TAUT_PREMISE);
  }
  return undefined;
}

/**
 * Gives the simplest step that every solution with this drawing takes. If none is found, it gives one from the plan.
 */
export function hintForNextStep(state: FlowState, plan: FlowHintPlan, budget: Budget): Hint<FlowHintPlan> {
  const partial = new PartialSolution(state, plan.solution);
  const hint = plainStep(partial) ?? deducedStep(partial, plan, budget);
  if (hint) return hint;
  const head = maxBy(partial.heads, (one) => -partial.choices(one).length);
  if (plan.isUnique) return forcedHint(partial, head, `${partial.describeStep(head)}: it takes a search to see why.`);
  const others = plan.isUnique === false ? "the level has several solutions" : "there may be other solutions";
  const reason = `No step is plainly forced, and ${others}. In one, ${labelOf(state.level, head.pair)} runs as marked.`;
  return { ...hintOf(partial, head, head.ahead, reason, []), certain: false };
}
