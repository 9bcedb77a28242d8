// The hint for a drawing that is wrong. It finds the first wrong step of a path by binary search over the path's
// length, asking the solver each time whether a solution keeps that much of it. Each path is tested alone first, and
// then together with the others. A refutation then shows what the wrong part does.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import type { Caption } from "../../../core/teaching/explanation.ts";
import { maxBy, range } from "../../../core/util/lists.ts";
import { boardOf, type CellPath, commonPrefixLength } from "../board.ts";
import { labelOf } from "../labels.ts";
import { cellMarks, lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { findSolutionExtending } from "../solver/extend-drawing.ts";
import { findObstacle } from "../solver/obstacles.ts";
import { strokeThrough } from "../strokes.ts";
import { Deduction } from "./deduction.ts";
import {
  describeFailure,
  describeForcedLinks,
  describePremises,
  failureMarks,
  linkMarks,
  techniqueOf,
} from "./describe-refutation.ts";
import { type FlowHintPlan, premisesFor } from "./plan.ts";
import { refute } from "./refutation.ts";
import { COST_OF_PREMISE, MOST_FORKS } from "./step-prover.ts";

/** Each search has its own limit, so that one hard search does not use up the work for all the others. */
const WORK_PER_SEARCH = 200_000;
/** The work allowed for all the searches that find the first wrong step. */
const WORK_TO_FIND = 1_500_000;

/** A drawn path that has left the plan. */
interface Mistake {
  readonly pair: number;
  /** The number of the path's places that may stay. */
  readonly kept: number;
  /** What is proved: that no solution has the next step, that none has it with the other paths, or nothing. */
  readonly proved: "alone" | "together" | "nothing";
  /** The parts of the other paths that a reason may rely on. */
  readonly others: readonly CellPath[];
}

function findMistake({ level, paths }: FlowState, { solution, isUnique }: FlowHintPlan, budget: Budget): Mistake {
  const planned = paths.map((path, pair) => path.slice(0, commonPrefixLength(path, solution[pair])));
  const deviating = range(paths.length).filter((pair) => planned[pair].length < paths[pair].length);
  const [first] = deviating;
  if (isUnique) return { pair: first, kept: planned[first].length, proved: "alone", others: planned };

  const isRefuted = (drawn: readonly CellPath[]) =>
    findSolutionExtending(level, drawn, budget.part(WORK_PER_SEARCH)).obstacle !== undefined;

  for (const proved of ["alone", "together"] as const) {
    for (const pair of deviating) {
      if (budget.isSpent) break;
      const others = paths.map((path, other) => (proved === "alone" ? [] : other > pair ? planned[other] : path));
      const upTo = (length: number) => others.with(pair, paths[pair].slice(0, length));
      let [good, bad] = [planned[pair].length, paths[pair].length];
      if (!isRefuted(upTo(bad))) continue;
      while (bad - good > 1) {
        const middle = (good + bad) >> 1;
        if (isRefuted(upTo(middle))) bad = middle;
        else good = middle;
      }
      return { pair, kept: good, proved, others };
    }
  }
  return { pair: first, kept: planned[first].length, proved: "nothing", others: planned };
}

/**
 * Finds the simplest reason why the wrong part of a path cannot stay. The whole part is tried first, because its harm
 * is often in plain sight, and then its first step alone.
 */
function explainMistake(state: FlowState, plan: FlowHintPlan, { pair, kept, others }: Mistake, whole: Budget) {
  const path = state.paths[pair];
  const budget = whole.part(WORK_PER_SEARCH);
  const drawn = others.with(pair, path.slice(0, kept));
  const ways = [path.slice(kept - 1), path.slice(kept - 1, kept + 1)];
  for (let forks = 0; forks <= MOST_FORKS; forks++) {
    const found = premisesFor(state, plan)
      .slice(forks > 0 ? -1 : 0)
      .flatMap((premises, rank) => {
        const deduction = new Deduction(state.level, drawn, premises);
        const refutations = ways.flatMap((way) => refute(deduction, way, forks, budget) ?? []);
        return refutations.map((refutation) => ({
          premises,
          drawn,
          refutation,
          cost: refutation.length + rank * COST_OF_PREMISE,
        }));
      });
    if (found.length > 0) return maxBy(found, ({ cost }) => -cost);
  }
  return undefined;
}

/** Cuts back a path that has left the plan. It is called when no solution is known that keeps the whole drawing. */
export function hintForMistake(state: FlowState, plan: FlowHintPlan, budget: Budget): Hint<FlowHintPlan> {
  const { level, graph, paths } = state;
  const mistake = findMistake(state, plan, budget.part(WORK_TO_FIND));
  const { pair, kept, proved, others } = mistake;
  const wrong = paths[pair].slice(kept - 1);
  const wrongMark = lineMark(state, MARK.wrong, wrong, pair);
  const label = labelOf(level, pair);
  const step = `${label} from ${graph.nameOf(wrong[0])} to ${graph.nameOf(wrong[1])}`;
  const opening = proved === "together" ? "With the other paths as they are, no solution" : "No solution";
  const explained = proved === "nothing" ? undefined : explainMistake(state, plan, mistake, budget);

  let why: Caption;
  let reason: string;
  if (explained) {
    const { premises, drawn, refutation } = explained;
    const { way, failure, links } = refutation;
    const premise = describePremises(state, premises);
    const forced = linkMarks(state, drawn.with(pair, [...drawn[pair], ...way.slice(1)]), links);
    const note = describeForcedLinks([refutation]);
    why = {
      text: `${premise}If path ${label} stayed as it is, ${describeFailure(state, failure, "marks")}.${note}`,
      overlay: [...forced, ...failureMarks(state, failure), wrongMark],
    };
    reason = `${premise}${opening} takes ${step}: as it is drawn, ${describeFailure(state, failure, "coordinates")}.`;
  } else if (proved === "nothing") {
    const text = "No solution with the crossed step was found, though there may be one.";
    why = { text, overlay: [wrongMark] };
    reason = `No solution that takes ${step} was found, though there may be one.`;
  } else {
    const obstacle = findObstacle(boardOf(level, others.with(pair, paths[pair].slice(0, kept + 1))));
    why = { text: `${opening} takes the crossed step, but it takes a search to see why.`, overlay: [wrongMark] };
    reason = `${opening} takes ${step}${obstacle ? `: ${obstacle}` : ""}.`;
  }

  // A stroke of one cell does not say which lane of a bridge it means, so it starts a step earlier there.
  const stroke = paths[pair].slice(kept - (graph.laneOf(wrong[0]) ? 2 : 1), kept);
  const verdict =
    proved === "nothing" ? "may be wrong" : proved === "alone" ? "is wrong" : "does not fit with the others";
  return {
    moves: [strokeThrough(graph, stroke)],
    reason: `${reason} Taking the hint erases the path from there on.`,
    certain: proved !== "nothing",
    overlay: why.overlay,
    explanation: {
      technique: explained && techniqueOf([explained.refutation]),
      look: {
        text: `Path ${label}, which starts at the ring, ${verdict}. Look at the room that it leaves for the rest.`,
        overlay: cellMarks(state, MARK.head, [paths[pair][0]]),
      },
      why,
      move: {
        text: `Taking this hint erases the dashed part of path ${label}, from the cross on.`,
        overlay: [wrongMark],
      },
    },
  };
}
