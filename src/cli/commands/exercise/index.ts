// Declares the `exercise` command and its options. The work is in run.ts, or for `--watch` in watch.ts.
import { Option } from "commander";
import { briefingLines } from "../../../exerciser/protocol/briefing.ts";
import { loadPuzzle } from "../../../puzzles/index.ts";
import { jobsOption, repeated } from "../../options/common.ts";
import { addNotes } from "../../options/help.ts";
import { type LaunchOptions, withPortOptions } from "../../options/launch.ts";
import { queueOption } from "../../options/queue.ts";
import { withRunOptions } from "../../options/run.ts";
import { commandWithSettings } from "../../options/settings.ts";
import type { ExerciseCommandOptions } from "./run.ts";

const { command, settings, addPuzzleHelp } = commandWithSettings(
  "exercise",
  "run programs over many games, and keep those that they lose",
);
addNotes(command, () => [
  'A bot writes a JSON-RPC call a line, flushes it, and reads the answer. It asks for a game with {"jsonrpc":"2.0","id":1,"method":"next"}, and while its status is "playing" calls "move" with the params {"moves":[MOVE,…]}. After the last game, "next" gives null. Its log goes to standard error.',
]);
addPuzzleHelp(briefingLines);

const watchOption = new Option("--watch", "have the bot play in the app instead").conflicts([
  "out",
  "resume",
  "captures",
  "jobs",
  "games",
  "json",
  "moveLimit",
  "maxMoves",
]);

command.requiredOption("--bot <command>", "a program, or builtin; give several to compare them", repeated);
withRunOptions(command)
  .option("--no-captures", "write no files for the games that are not won")
  .option("--resume", "finish the run in --out; give the same bots")
  .addOption(jobsOption("games to play"))
  .addOption(queueOption("have workers play; --bot then gives the name that they know").conflicts(["jobs", "watch"]))
  .option("--json", "print the summary as JSON")
  .addOption(watchOption);

export const exerciseCommand = withPortOptions(command.optionsGroup("With --watch:")).action(
  async (
    id: string,
    given: Omit<ExerciseCommandOptions, "settings"> & LaunchOptions & { readonly watch?: boolean },
  ) => {
    const [puzzle, options] = [await loadPuzzle(id), { ...given, settings }];
    if (options.watch) await (await import("./watch.ts")).watchBot(puzzle, options);
    else await (await import("./run.ts")).runExercise(puzzle, options);
  },
);
