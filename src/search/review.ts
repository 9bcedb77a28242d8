import { unwrap } from "../core/problem.ts";
import type { Rules } from "../core/rules.ts";
import type { Reviewer, Solver } from "../core/skills.ts";
import { plural } from "../core/words.ts";

function verdict(yours: number, solvers: number, optimal: boolean): string {
  if (yours < solvers) return `You beat the solver by ${plural(solvers - yours, "move")}.`;
  if (yours === solvers) return optimal ? "No solution is shorter than yours." : "You matched the solver.";
  return `${optimal ? "The shortest solution" : "The solver's solution"} saves ${plural(yours - solvers, "move")}.`;
}

/** Sets the player's count beside the solver's, from the same start. Each of the solver's moves must count as one. */
export function reviewerOf<Level, State>(rules: Rules<Level, State, State>, solver: Solver<State>): Reviewer<Level> {
  return async ({ level, moves = [] }, budget) => {
    const start = rules.start(level);
    const count = rules.moveCount(unwrap(rules.play(start, moves)));
    const yours = { key: "yourMoves", label: "Your moves", value: count };
    if (rules.status(start) === "won") return { figures: [yours], overlay: [], summary: "The game began solved." };
    const answer = await solver(start, budget, { quick: true });
    if (answer.status !== "solved")
      return { figures: [yours], overlay: [], summary: "The solver found no solution in time." };
    const optimal = answer.optimal === true;
    return {
      figures: [yours, { key: "solverMoves", label: "Solver's moves", value: answer.moves.length }],
      fields: { optimal },
      overlay: [],
      summary: verdict(count, answer.moves.length, optimal),
      better: answer.moves.length < count ? answer.moves : undefined,
    };
  };
}
