// Declares the `generate` command and its options. The work is in run.ts.
import { formatsOf } from "../../../core/files/record-format.ts";
import { jobsOption, wholeNumber } from "../../options/common.ts";
import { dailyOption } from "../../options/daily.ts";
import { commandWithSettings } from "../../options/settings.ts";
import type { GenerateOptions } from "./run.ts";

const { command, settings: values, addPuzzleHelp } = commandWithSettings("generate", "make new levels");
addPuzzleHelp((puzzle) => [
  `Formats: ${formatsOf(puzzle)
    .map(({ id }) => id)
    .join(", ")}`,
]);

export const generateCommand = command
  .option("--count <n>", "how many", wholeNumber(1, 1_000_000), 1)
  .option("--seed <word>", "the same seed and settings make the same levels")
  .addOption(dailyOption("make the level of today, or of that date; with --count, of the days from then on"))
  .option("--to <format>", "fivefold, or one of the puzzle's own formats")
  .option("--out <file>", "write to a file instead of standard output")
  .option("--json", "print one JSON object a level")
  .addOption(jobsOption("levels to make"))
  .action(async (id: string, options: GenerateOptions) => (await import("./run.ts")).runGenerate(id, values, options));
