// The hint for a drawing that is wrong. It finds the first wrong step of a path by binary search over the path's
// length, asking the solver each time whether a solution keeps that much of it. Each path is tested alone first, and
// then together with the others.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import { range } from "../../../core/util/lists.ts";
import { boardOf, type CellPath, commonPrefixLength } from "../board.ts";
import { labelOf } from "../labels.ts";
import { lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { findSolutionExtending } from "../solver/extend-drawing.ts";
import { findObstacle } from "../solver/obstacles.ts";
import { strokeThrough } from "../strokes.ts";
import type { FlowHintPlan } from "./plan.ts";

/** Each search has its own limit, so that one hard search does not use up the work for all the others. */
const WORK_PER_SEARCH = 200_000;

/** Cuts back a path that has left the plan. It is called when no solution is known that keeps the whole drawing. */
export function hintForMistake(
  state: FlowState,
  { solution, isUnique }: FlowHintPlan,
  budget: Budget,
): Hint<FlowHintPlan> {
  const { level, graph, paths } = state;
  const planned = paths.map((path, pair) => commonPrefixLength(path, solution[pair]));
  const deviating = range(paths.length).filter((pair) => planned[pair] < paths[pair].length);

  const isRefuted = (drawn: readonly CellPath[]) =>
    isUnique || findSolutionExtending(level, drawn, budget.part(WORK_PER_SEARCH)).obstacle !== undefined;

  /**
   * Finds the first step of the pair's path that is proved wrong, given the other paths. `opening` begins the reason.
   */
  function findFirstWrongStep(
    pair: number,
    others: readonly CellPath[],
    opening: string,
  ): Hint<FlowHintPlan> | undefined {
    const upTo = (length: number) => others.with(pair, paths[pair].slice(0, length));
    let [good, bad] = [planned[pair], paths[pair].length];
    if (!isRefuted(upTo(bad))) return undefined;
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      if (isRefuted(upTo(middle))) bad = middle;
      else good = middle;
    }
    const obstacle = findObstacle(boardOf(level, upTo(bad)));
    return cutBack(pair, good, true, (step) => `${opening} ${step}${obstacle ? `: ${obstacle}` : ""}.`);
  }

  function cutBack(
    pair: number,
    kept: number,
    certain: boolean,
    sentence: (step: string) => string,
  ): Hint<FlowHintPlan> {
    const wrong = paths[pair].slice(kept - 1);
    // A stroke of one cell does not say which lane of a bridge it means, so it starts a step earlier there.
    const stroke = paths[pair].slice(kept - (graph.laneOf(wrong[0]) ? 2 : 1), kept);
    return {
      moves: [strokeThrough(graph, stroke)],
      reason: sentence(`${labelOf(level, pair)} from ${graph.nameOf(wrong[0])} to ${graph.nameOf(wrong[1])}`),
      certain,
      overlay: [lineMark(state, MARK.wrong, wrong, pair)],
    };
  }

  const nothing = paths.map(() => []);
  for (const pair of deviating) {
    if (budget.isSpent && !isUnique) break;
    const hint = findFirstWrongStep(pair, nothing, "No solution takes");
    if (hint) return hint;
  }
  for (const pair of deviating) {
    if (budget.isSpent) break;
    const others = paths.map((path, other) => (other > pair ? path.slice(0, planned[other]) : path));
    const hint = findFirstWrongStep(pair, others, "With the other paths as they are, no solution takes");
    if (hint) return hint;
  }
  const uncertainReason = (step: string) => `No solution that takes ${step} was found, though there may be one.`;
  return cutBack(deviating[0], planned[deviating[0]], false, uncertainReason);
}
