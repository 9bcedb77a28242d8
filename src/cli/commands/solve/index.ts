// The `solve` command. What it shares with `optimise` is in run.ts.
import { Option } from "commander";
import type { Wishes } from "../../../core/contract/skills.ts";
import { wholeNumber } from "../../options/common.ts";
import { type SolveCommandOptions, solveLevels, solvingCommand } from "./run.ts";

export const solveCommand = solvingCommand("solve", "solve the position")
  .option("--optimal", "go on until the solution is proved the shortest")
  .addOption(
    new Option("--method <name>", "solve as a person would, in named steps").choices(["human"]).conflicts("optimal"),
  )
  .addOption(
    new Option("--threads <n>", "how many threads search one level, where the puzzle can use several (default: 1)")
      .argParser(wholeNumber(1, 64))
      .conflicts("queue"),
  )
  .action((inputs: string[], options: SolveCommandOptions & Pick<Wishes, "optimal" | "method">) => {
    const wishes = { optimal: options.optimal, method: options.method };
    return solveLevels(inputs, options, {
      identity: wishes,
      finder: "solver",
      search: (runner, { puzzle, game }) => runner.run({ task: "solve", puzzle: puzzle.id, input: { game, wishes } }),
      leadingMoves: ({ game }) => game.moves ?? [],
    });
  });
