// Declares the `render` command and its options. The work is in run.ts.
import { Option } from "commander";
import { THEMES } from "../../../core/scene/theme.ts";
import { INPUT_HELP, readingCommand } from "../../options/common.ts";
import type { RenderOptions } from "./run.ts";

export const renderCommand = readingCommand("render", "draw the position as a picture")
  .argument("<input>", INPUT_HELP)
  .requiredOption("--out <file>", "a file ending in .svg or .png")
  .addOption(new Option("--theme <name>", "the colours").choices(Object.keys(THEMES)).default("light"))
  .action(async (argument: string, options: RenderOptions) => (await import("./run.ts")).runRender(argument, options));
