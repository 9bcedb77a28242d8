import { type SolvingOptions, solveLevels, solvingCommand } from "./run.ts";

export const solve = solvingCommand("solve", "solve the position")
  .option("--optimal", "go on until the solution is proved the shortest")
  .action((inputs: string[], options: SolvingOptions & { readonly optimal?: boolean }) =>
    solveLevels(inputs, options, {
      identity: { optimal: options.optimal },
      work: (runner, { puzzle, game }) =>
        runner.run({ task: "solve", puzzle: puzzle.id, input: { game, wishes: { optimal: options.optimal } } }),
      lead: ({ game }) => game.moves ?? [],
    }),
  );
