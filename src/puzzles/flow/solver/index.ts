// Flow's solver, as the front ends call it. It finds a solution (portfolio.ts), prefers one that keeps the paths that
// the player has finished, and returns it as strokes.
import type { Solver } from "../../../core/contract/skills.ts";
import { boardOf } from "../board.ts";
import { type FlowState, isJoined } from "../rules.ts";
import { strokeThrough } from "../strokes.ts";
import { findSolutionExtending, isPrefixOf } from "./extend-drawing.ts";
import { findSolutions } from "./portfolio.ts";
import { whyUnsolvable } from "./why-unsolvable.ts";

/** The work allowed for finding a solution that keeps the player's finished paths: about a tenth of a second. */
const WORK_TO_KEEP = 100_000;

/** Returns one whole stroke for each pair whose path is not yet that of the solution. */
export const solver: Solver<FlowState> = (state, budget) => {
  const { level } = state;
  const finished = state.paths.map((path) => (isJoined(state, path) ? path : []));
  const board = boardOf(level);
  const fresh = findSolutions(board, 1, budget);
  let [solution] = fresh.solutions;
  if (!solution)
    return {
      status: fresh.isExhaustive ? "unsolvable" : "gave-up",
      moves: [],
      ...whyUnsolvable(board, fresh, budget),
    };
  if (!finished.every((path, pair) => isPrefixOf(path, solution[pair]))) {
    solution = findSolutionExtending(level, finished, budget.part(WORK_TO_KEEP)).solutions[0] ?? solution;
  }
  const strokes = solution.filter((path, pair) => finished[pair].length === 0 || !isPrefixOf(finished[pair], path));
  return { status: "solved", moves: strokes.map((path) => strokeThrough(state.graph, path)) };
};
