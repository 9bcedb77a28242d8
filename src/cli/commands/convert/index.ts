// Declares the `convert` command and its options. The work is in run.ts.

import { INPUT_HELP, readingCommand } from "../../options/common.ts";
import { acceptVariants } from "../../options/variants.ts";
import type { ConvertOptions } from "./run.ts";

export const convertCommand = acceptVariants(
  readingCommand("convert", "write levels in another format, merging several inputs"),
)
  .argument("<input...>", INPUT_HELP)
  .requiredOption("--to <format>", "fivefold, or one of the puzzle's own formats; a wrong one lists them")
  .option("--out <file>", "write to a file instead of standard output")
  .option("--keep-all", "when merging, also keep the solutions that are not the best")
  .action(async (inputs: string[], options: ConvertOptions) => (await import("./run.ts")).runConvert(inputs, options));
