import { Option } from "commander";
import { LIMITS } from "../../core/limits.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import type { RunOptions } from "../exercise-run.ts";
import { type LaunchOptions, withPortOptions } from "../launch.ts";
import { JOBS, seconds, wholeNumber } from "../options.ts";
import { settingCommand } from "../setting-options.ts";

const { command, settings } = settingCommand("exercise", "run programs over many games, and keep those that they lose");

const watchOption = new Option("--watch", "have the bot play in the app instead").conflicts([
  "out",
  "resume",
  "jobs",
  "games",
  "json",
]);

export const exercise = withPortOptions(
  command
    .requiredOption(
      "--bot <command>",
      "a program, or builtin; give several to compare them",
      (bot, bots: string[] = []) => [...bots, bot],
    )
    .addOption(
      new Option("--games <n>", "how many to deal (default: 100)")
        .argParser(wholeNumber(1, 1e8))
        .conflicts(["levels", "retry"]),
    )
    .option("--seed <word>", "the same seed and settings deal the same games (default: fivefold)")
    .addOption(new Option("--levels <file>", "play each level of a file once, or a capture again").conflicts("retry"))
    .option("--retry <folder>", "play again the games that an earlier run did not win")
    .option("--out <folder>", "where results, captures and the report go")
    .option("--resume", "finish the run in that folder")
    .option("--move-limit <seconds>", "the most time without a move (default: 10)", seconds)
    .option("--start-limit <seconds>", "the most time for a bot to ask for its first game", seconds, 20)
    .option(
      "--max-moves <n>",
      "the most moves in a game (default: far above any honest solution)",
      wholeNumber(1, LIMITS.moves),
    )
    .addOption(JOBS)
    .option("--json", "print the summary as JSON")
    .addOption(watchOption),
).action(async (id: string, given: Omit<RunOptions, "settings"> & LaunchOptions & { readonly watch?: boolean }) => {
  const [puzzle, options] = [await loadPuzzle(id), { ...given, settings }];
  if (options.watch) await (await import("../exercise-watch.ts")).watchBot(puzzle, options);
  else await (await import("../exercise-run.ts")).exercise(puzzle, options);
});
