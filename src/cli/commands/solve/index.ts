import { type SolvingOptions, solveLevels, solvingCommand } from "./run.ts";

export const solve = solvingCommand("solve", "solve the position")
  .option("--optimal", "go on until the solution is proved the shortest")
  .action((inputs: string[], options: SolvingOptions & { readonly optimal?: boolean }) =>
    solveLevels(inputs, options, {
      identity: { optimal: options.optimal },
      work: (crew, { puzzle, game }) => crew.do("solve", puzzle.id, { game, wishes: { optimal: options.optimal } }),
      lead: ({ game }) => game.moves ?? [],
    }),
  );
