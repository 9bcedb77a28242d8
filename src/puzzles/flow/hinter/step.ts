import type { Budget } from "../../../core/budget.ts";
import { DIRECTIONS, nameOf } from "../../../core/grid.ts";
import { best } from "../../../core/lists.ts";
import type { Mark } from "../../../core/report.ts";
import type { Hint } from "../../../core/skills.ts";
import { listing } from "../../../core/words.ts";
import type { Path } from "../board.ts";
import { labelOf } from "../labels.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { REAL, TAUT } from "../solver/pieces.ts";
import { strokeText } from "../strokes.ts";
import { Deduction, type Grounds } from "./deduction.ts";
import { obeysCornerRule, type Plan } from "./plan.ts";
import { type Head, Sketch } from "./sketch.ts";

/** For each kind of reason. What takes longer to find would be no help to read. */
const WORK_PER_RUNG = 150_000;

const TAUTNESS = "no path here runs beside itself, so ";

function hintOf({ state }: Sketch, { pair }: Head, stroke: Path, reason: string, marks: readonly Mark[]): Hint<Plan> {
  const overlay = [...marks, lineMark(state, MARK.step, stroke, pair)];
  return { moves: [strokeText(state, stroke)], reason, certain: true, overlay };
}

const forced = (sketch: Sketch, head: Head, reason: string, marks: readonly Mark[] = []): Hint<Plan> =>
  hintOf(sketch, head, sketch.strokeFrom(head), reason, marks);

function plainStep(sketch: Sketch): Hint<Plan> | undefined {
  const cornered = sketch.heads.find((head) => sketch.choices(head).length === 1);
  if (cornered) return forced(sketch, cornered, `${sketch.order(cornered)}: it has no other way.`);
  const head = sketch.heads.find((one) => sketch.isNeeded(one));
  if (!head) return undefined;
  const cell = head.ahead[1];
  const reason = `${sketch.order(head)}: ${nameOf(sketch.state, cell)} has only two open sides, and needs both.`;
  return forced(sketch, head, reason, cellMarks(sketch.state, MARK.clue, [cell]));
}

function simplest(sketch: Sketch, whole: Budget, find: (head: Head, budget: Budget) => Grounds | undefined) {
  const budget = whole.part(WORK_PER_RUNG);
  const all = sketch.heads.flatMap((head) => (budget.isSpent ? [] : (find(head, budget) ?? [])));
  return all.length > 0 ? best(all, ({ marks, trials }) => -marks.length - trials.length) : undefined;
}

/** `premise` is what the trials assumed beyond the rules. */
function stepByTrial(sketch: Sketch, { head, marks, trials }: Grounds, isNested: boolean, premise: string): Hint<Plan> {
  const { state } = sketch;
  const [cell] = head.ahead;
  const ways = listing(
    trials.map(({ next }) => DIRECTIONS[sketch.wayBetween(cell, next)].name),
    "or",
  );
  const barred = trials.map(({ next }) => lineMark(state, MARK.barred, [cell, next]));
  if (isNested) {
    return forced(
      sketch,
      head,
      `${sketch.order(head)}: ${premise}after going ${ways}, every way on soon fails.`,
      barred,
    );
  }
  // A way that was shut before the trial began comes to a dead end at the head itself.
  const stuck = [...new Set(trials.flatMap((trial) => trial.stuck ?? []))].filter((place) => place !== cell);
  const names = stuck.map((place) => nameOf(state, place));
  const where = names.length > 0 ? ` at ${listing(names, "or")}` : "";
  const reason = `${sketch.order(head)}: ${premise}going ${ways} leads to a dead end${where}.`;
  // The links of two trials would be taken for one line of thought.
  const shown = trials.length === 1 ? marks : marks.filter(({ kind }) => kind === MARK.clue);
  return forced(sketch, head, reason, [...shown, ...barred, ...cellMarks(state, MARK.stuck, stuck)]);
}

function deducedStep(sketch: Sketch, plan: Plan, budget: Budget): Hint<Plan> | undefined {
  const byDegrees = new Deduction(sketch, REAL);
  const chain = simplest(sketch, budget, (head, part) => byDegrees.forcing(head, part));
  if (chain) {
    const reason = `${sketch.order(chain.head)}: the marked cells can be filled in no other way.`;
    return forced(sketch, chain.head, reason, chain.marks);
  }
  const strongest = obeysCornerRule(sketch.state.level, plan) ? new Deduction(sketch, TAUT) : byDegrees;
  const corner = simplest(sketch, budget, (head, part) => strongest.forcing(head, part));
  if (corner) {
    const rule = `${TAUTNESS}inside every bend lies another bend or a dot`;
    return forced(sketch, corner.head, `${sketch.order(corner.head)}: ${rule}.`, corner.marks);
  }
  for (const isNested of [false, true]) {
    const grounds = simplest(sketch, budget, (head, part) => strongest.trying(head, isNested, part));
    if (grounds) return stepByTrial(sketch, grounds, isNested, strongest === byDegrees ? "" : TAUTNESS);
  }
  return undefined;
}

/** The simplest step that every solution with this drawing takes, or failing that, one of the plan's. */
export function nextStep(state: FlowState, plan: Plan, budget: Budget): Hint<Plan> {
  const sketch = new Sketch(state, plan.solution);
  const hint = plainStep(sketch) ?? deducedStep(sketch, plan, budget);
  if (hint) return hint;
  const head = best(sketch.heads, (one) => -sketch.choices(one).length);
  if (plan.isUnique) return forced(sketch, head, `${sketch.order(head)}: it takes a search to see why.`);
  const others = plan.isUnique === false ? "the level has several solutions" : "there may be other solutions";
  const reason = `No step is plainly forced, and ${others}. In one, ${labelOf(state.level, head.pair)} runs as marked.`;
  return { ...hintOf(sketch, head, head.ahead, reason, []), certain: false };
}
