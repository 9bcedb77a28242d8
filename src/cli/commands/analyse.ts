import { type SearchOptions, searchLevels } from "../io/each-level.ts";
import { describeReport } from "../io/format-report.ts";
import { searchingCommand } from "../options/common.ts";

export const analyse = searchingCommand("analyse", "print what the engine knows of the position")
  .alias("analyze")
  .action((inputs: string[], options: SearchOptions) => searchLevels("analyse", inputs, options, describeReport));
