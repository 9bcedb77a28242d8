// Declares the `render` command and its options. The work is in run.ts.
import { Option } from "commander";
import { THEMES } from "../../../core/scene/theme.ts";
import { INPUT_HELP, jobsOption, readingCommand, seconds } from "../../options/common.ts";
import type { RenderOptions } from "./run.ts";

export const renderCommand = readingCommand("render", "draw the position as a picture, or a collection as a booklet")
  .argument("<input>", INPUT_HELP)
  .requiredOption("--out <file>", "a file ending in .svg or .png, or in .html for a booklet")
  .addOption(new Option("--theme <name>", "the colours").choices(Object.keys(THEMES)).default("light"))
  .option("--title <text>", "the title of a booklet")
  .option("--time-limit <seconds>", "the most time for one answer in a booklet", seconds, 10)
  .addOption(jobsOption("levels of a booklet to work on"))
  .action(async (argument: string, options: RenderOptions) => (await import("./run.ts")).runRender(argument, options));
