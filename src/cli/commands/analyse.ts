// The `analyse` command, which prints what the engine knows about each level, such as odds or dead ends.
import { describeReport } from "../io/format-report.ts";
import { type SearchCommandOptions, searchLevels } from "../io/search-levels.ts";
import { searchingCommand } from "../options/common.ts";

export const analyseCommand = searchingCommand("analyse", "print what the engine knows of the position")
  .alias("analyze")
  .action((inputs: string[], options: SearchCommandOptions) =>
    searchLevels("analyse", inputs, options, describeReport),
  );
