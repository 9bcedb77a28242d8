import { basename } from "node:path";
import { refuse } from "../../core/problem.ts";
import { findPuzzle, PUZZLES } from "../../puzzles/index.ts";
import { type InputOptions, openInput } from "../inputs.ts";
import { type LaunchOptions, launch, withLaunchOptions } from "../launch.ts";
import { INPUT_HELP, readingCommand } from "../options.ts";
import { causeOf } from "../output.ts";

interface PlayOptions extends InputOptions, LaunchOptions {
  readonly web?: boolean;
}

async function run(argument: string, options: PlayOptions): Promise<void> {
  if (!options.web) refuse("this version plays in the browser only; add --web");
  if (findPuzzle(argument)) return launch(options, `#/${argument}`);
  const input = await openInput(argument, options);
  if (!input.ok || !input.value.levels.some(({ entry }) => entry.ok)) return;
  const { opened, content } = input.value;
  const { leave } = await import("../../server/handover.ts");
  const id = await leave(content).catch((error) =>
    refuse(`cannot write to the cache (see FIVEFOLD_HOME): ${causeOf(error)}`),
  );
  const name = typeof content === "string" ? opened.format.name : basename(opened.file);
  const query = new URLSearchParams({
    id,
    name,
    puzzle: opened.puzzle.id,
    ...(options.level && { level: String(options.level) }),
  });
  return launch(options, `#/open?${query}`);
}

export const play = withLaunchOptions(readingCommand("play", "open a puzzle or an input in the app"))
  .argument("<puzzle|input>", `${PUZZLES.map(({ id }) => id).join(", ")}; or ${INPUT_HELP}`)
  .option("--web", "play in the browser")
  .action(run);
