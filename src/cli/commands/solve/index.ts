// The `solve` command. What it shares with `optimise` is in run.ts.
import { type SolveCommandOptions, solveLevels, solvingCommand } from "./run.ts";

export const solveCommand = solvingCommand("solve", "solve the position")
  .option("--optimal", "go on until the solution is proved the shortest")
  .action((inputs: string[], options: SolveCommandOptions & { readonly optimal?: boolean }) =>
    solveLevels(inputs, options, {
      identity: { optimal: options.optimal },
      search: (runner, { puzzle, game }) =>
        runner.run({ task: "solve", puzzle: puzzle.id, input: { game, wishes: { optimal: options.optimal } } }),
      leadingMoves: ({ game }) => game.moves ?? [],
    }),
  );
