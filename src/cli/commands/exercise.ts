import { Option } from "commander";
import { loadPuzzle } from "../../puzzles/index.ts";
import type { ExerciseOptions } from "../exercising.ts";
import { type LaunchOptions, withPortOptions } from "../launch.ts";
import { JOBS, repeated } from "../options.ts";
import { queueOption } from "../queue-option.ts";
import { withRunOptions } from "../run-options.ts";
import { settingCommand } from "../setting-options.ts";

const { command, settings } = settingCommand("exercise", "run programs over many games, and keep those that they lose");

const watchOption = new Option("--watch", "have the bot play in the app instead").conflicts([
  "out",
  "resume",
  "jobs",
  "games",
  "json",
  "moveLimit",
  "maxMoves",
]);

command.requiredOption("--bot <command>", "a program, or builtin; give several to compare them", repeated);
withRunOptions(command)
  .option("--resume", "finish the run in that folder")
  .addOption(JOBS)
  .addOption(queueOption("have workers play; --bot then gives the name that they know").conflicts(["jobs", "watch"]))
  .option("--json", "print the summary as JSON")
  .addOption(watchOption);

export const exercise = withPortOptions(command).action(
  async (id: string, given: Omit<ExerciseOptions, "settings"> & LaunchOptions & { readonly watch?: boolean }) => {
    const [puzzle, options] = [await loadPuzzle(id), { ...given, settings }];
    if (options.watch) await (await import("../exercise-watch.ts")).watchBot(puzzle, options);
    else await (await import("../exercising.ts")).exercise(puzzle, options);
  },
);
