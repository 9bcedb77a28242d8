// The `optimise` command, which shortens a known solution of each level. A level without one is solved first.
import { failure } from "../../../core/util/result.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import type { ChosenLevel } from "../../io/chosen-levels.ts";
import { type SolveCommandOptions, solveLevels, solvingCommand } from "./run.ts";

/** Returns the game's own moves if they win, or else the shortest stored solution that wins. */
function knownSolution({ puzzle: { rules }, game }: ChosenLevel): readonly string[] | undefined {
  const stored = (game.solutions ?? []).map(({ moves }) => moves).sort((a, b) => a.length - b.length);
  return [game.moves ?? [], ...stored].find((moves) => {
    const played = rules.play(rules.start(game.level), moves);
    return played.ok && rules.status(played.value) === "won";
  });
}

async function shorten(runner: JobRunner, position: ChosenLevel, measure?: string) {
  const { id, skills } = position.puzzle;
  const { level } = position.game;
  if (!skills.optimiser) return { ...failure(`${id} has no optimiser${skills.solver ? "; use solve" : ""}`), ms: 0 };
  let moves = knownSolution(position);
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
      chainsJobs: true,
      leadingMoves: () => [],
    }),
  );
