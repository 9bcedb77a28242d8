// Builds the review of a finished game, for a puzzle whose aim is to use few moves. It solves the level from its start,
// and compares the number of moves with the player's.

import type { Rules } from "../core/contract/rules.ts";
import type { Reviewer, Solver } from "../core/contract/skills.ts";
import { HELP } from "../core/game/record.ts";
import { unwrap } from "../core/util/result.ts";
import { plural } from "../core/util/text.ts";

function summaryOf(played: number, solverMoves: number, optimal: boolean, isOwn: boolean): string {
  if (played > solverMoves)
    return `${optimal ? "The shortest solution" : "The solver's solution"} saves ${plural(played - solverMoves, "move")}.`;
  if (!isOwn) return optimal ? "No solution is shorter." : "The solver finds nothing shorter.";
  if (played < solverMoves) return `You beat the solver by ${plural(solverMoves - played, "move")}.`;
  return optimal ? "No solution is shorter than yours." : "You matched the solver.";
}

/** Makes a puzzle's reviewer. Every move that the solver returns must count as one move under the rules. */
export function reviewerOf<Level, State>(rules: Rules<Level, State, State>, solver: Solver<State>): Reviewer<Level> {
  return async ({ level, moves = [], help = [] }, budget) => {
    const start = rules.start(level);
    const count = rules.moveCount(unwrap(rules.play(start, moves)));
    const isOwn = !help.includes(HELP.solver) && !help.includes(HELP.bot);
    const yours = { key: "yourMoves", label: isOwn ? "Your moves" : "Moves played", value: count };
    if (rules.status(start) === "won") return { figures: [yours], overlay: [], summary: "The game began solved." };
    const answer = await solver(start, budget, { quick: true });
    if (answer.status !== "solved")
      return { figures: [yours], overlay: [], summary: "The solver found no solution in time." };
    const optimal = answer.optimal === true;
    return {
      figures: [yours, { key: "solverMoves", label: "Solver's moves", value: answer.moves.length }],
      fields: { optimal },
      overlay: [],
      summary: summaryOf(count, answer.moves.length, optimal, isOwn),
      better: answer.moves.length < count ? answer.moves : undefined,
    };
  };
}
