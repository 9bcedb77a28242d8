// The `optimise` command, which shortens a known solution of each level. A level without one is solved first.
import { bestBy, measureSolution, solverMeasureOf } from "../../../core/solutions/measure.ts";
import { failure } from "../../../core/util/result.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import type { ChosenLevel } from "../../io/chosen-levels.ts";
import { type SolveCommandOptions, solveLevels, solvingCommand } from "./run.ts";

/** Returns the game's own moves if they win, or else the stored solution that is best by the measure. */
function knownSolution(
  { puzzle, game }: ChosenLevel,
  measure = solverMeasureOf(puzzle),
): readonly string[] | undefined {
  const { level, moves = [], solutions = [] } = game;
  const stored = solutions.flatMap((one) => measureSolution(puzzle, level, one) ?? []);
  return (measureSolution(puzzle, level, { moves }) ?? bestBy([measure, "moves"], stored))?.moves;
}

async function shorten(runner: JobRunner, position: ChosenLevel, measure?: string) {
  const { id, skills } = position.puzzle;
  const { level } = position.game;
  if (!skills.optimiser) return { ...failure(`${id} has no optimiser${skills.solver ? "; use solve" : ""}`), ms: 0 };
  let moves = knownSolution(position, measure);
  let ms = 0;
  if (!moves) {
    const solved = await runner.run({ task: "solve", puzzle: id, input: { game: { level }, wishes: {} } });
    if (!solved?.ok || solved.value.status !== "solved") return solved;
    [moves, ms] = [solved.value.moves, solved.ms];
  }
  const result = await runner.run({ task: "optimise", puzzle: id, input: { game: { level, moves }, measure } });
  return result && { ...result, ms: ms + result.ms };
}

export const optimiseCommand = solvingCommand("optimise", "shorten a level's solution, finding one if need be")
  .alias("optimize")
  .option("--by <measure>", "pushes (the default) or moves")
  .action((inputs: string[], options: SolveCommandOptions & { readonly by?: string }) =>
    solveLevels(inputs, options, {
      identity: { by: options.by ?? null },
      search: (runner, position) => shorten(runner, position, options.by),
      finder: "optimiser",
      measure: options.by,
      chainsJobs: true,
      leadingMoves: () => [],
    }),
  );
