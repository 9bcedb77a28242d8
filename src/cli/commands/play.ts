import { basename } from "node:path";
import { refuse } from "../../core/problem.ts";
import { findPuzzle, PUZZLES } from "../../puzzles/index.ts";
import { type InputOptions, openInput } from "../inputs.ts";
import { handOver, type LaunchOptions, launch, withLaunchOptions } from "../launch.ts";
import { INPUT_HELP, readingCommand } from "../options.ts";

interface PlayOptions extends InputOptions, LaunchOptions {
  readonly web?: boolean;
}

/** The page that shows a puzzle or an input; nothing if the input is bad, which has been reported. */
async function routeTo(argument: string, options: InputOptions): Promise<string | undefined> {
  if (findPuzzle(argument)) return `#/${argument}`;
  const input = await openInput(argument, options);
  if (!input.ok || !input.value.levels.some(({ entry }) => entry.ok)) return undefined;
  const { opened, content } = input.value;
  const name = typeof content === "string" ? opened.format.name : basename(opened.file);
  return handOver(content, { name, puzzle: opened.puzzle.id, ...(options.level && { level: String(options.level) }) });
}

async function run(argument: string, options: PlayOptions): Promise<void> {
  if (!options.web) refuse("this version plays in the browser only; add --web");
  const route = await routeTo(argument, options);
  if (route) await launch(options, route);
}

export const play = withLaunchOptions(readingCommand("play", "open a puzzle or an input in the app"))
  .argument("<puzzle|input>", `${PUZZLES.map(({ id }) => id).join(", ")}; or ${INPUT_HELP}`)
  .option("--web", "play in the browser")
  .action(run);
