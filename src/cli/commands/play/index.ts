// Declares the `play` command and the options that all puzzles share. The work is in run.ts.
import { PUZZLES } from "../../../puzzles/index.ts";
import { INPUT_HELP, readingCommand } from "../../options/common.ts";
import { dailyOption } from "../../options/daily.ts";
import { withLaunchOptions } from "../../options/launch.ts";
import type { PlayCommandOptions } from "./run.ts";

export const playCommand = withLaunchOptions(readingCommand("play", "play in the terminal, or with --web in the app"))
  .argument("<puzzle|input>", `${PUZZLES.map(({ id }) => id).join(", ")}; or ${INPUT_HELP}`)
  .argument("[option...]", "a size and mode as for generate, and the original's options, which PUZZLE -help lists")
  .option("--web", "play in the browser")
  .option("--tutorial", "learn the rules first, in a few steps")
  .addOption(dailyOption("play the level of today, or of that date"))
  // The options depend on the puzzle, which may be known only after the input has been read.
  .allowUnknownOption()
  .action(async (first: string, rest: string[], options: PlayCommandOptions) =>
    (await import("./run.ts")).runPlay([first, ...rest], options),
  );
