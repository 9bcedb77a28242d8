import { describeReport } from "../answers.ts";
import { type SearchOptions, searchLevels } from "../each-level.ts";
import { searchingCommand } from "../options.ts";

export const analyse = searchingCommand("analyse", "print what the engine knows of the position")
  .alias("analyze")
  .action((inputs: string[], options: SearchOptions) => searchLevels("analyse", inputs, options, describeReport));
