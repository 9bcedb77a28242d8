// Declares the `mcp` command and its options, and chooses between free play and an exam. The work is in run.ts.
import { throwInputError } from "../../../core/util/result.ts";
import type { PoolOptions } from "../../../jobs/node/pool.ts";
import { loadPuzzle, loadPuzzles } from "../../../puzzles/index.ts";
import { repeated, seconds } from "../../options/common.ts";
import { withRunOptions } from "../../options/run.ts";
import { commandWithSettings } from "../../options/settings.ts";
import type { ExamCommandOptions } from "./run.ts";

const { command, settings } = commandWithSettings(
  "mcp",
  "let an AI agent play, by the Model Context Protocol",
  "[puzzle]",
);

const FREE_PLAY_OPTIONS = ["timeLimit"];

async function run(
  id: string | undefined,
  options: Omit<ExamCommandOptions, "settings"> & PoolOptions & { exam?: boolean },
) {
  const { serveExam, serveFreePlay } = await import("./run.ts");
  if (options.exam) {
    const puzzle = await loadPuzzle(id ?? throwInputError("an exam is of one puzzle; name it after --exam"));
    return serveExam(puzzle, { ...options, settings });
  }
  const stray = command.options.find((option) => {
    const key = option.attributeName();
    return command.getOptionValueSource(key) === "cli" && !FREE_PLAY_OPTIONS.includes(key);
  });
  if (stray) throwInputError(`${stray.long} is for an exam; add --exam, or let the agent choose its own games`);
  return serveFreePlay(await loadPuzzles(id), options);
}

export const mcpCommand = withRunOptions(
  command
    .option("--time-limit <seconds>", "the most time for a hint, an analysis or a solution", seconds, 10)
    .option("--exam", "give the agent the games of exercise, without help or undo, and keep its results")
    .optionsGroup("With --exam:")
    .option("--name <name>", "what the results call the agent (default: agent)")
    .option("--bot <command>", "a program, or builtin, to meet the same games", repeated),
).action(run);
