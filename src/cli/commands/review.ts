// The `review` command, which looks back on a finished game and reports what could have been played better.
import { describeReport } from "../io/format-report.ts";
import { type SearchCommandOptions, searchLevels } from "../io/search-levels.ts";
import { searchingCommand } from "../options/common.ts";

export const reviewCommand = searchingCommand("review", "look back on a game that has ended").action(
  (inputs: string[], options: SearchCommandOptions) =>
    searchLevels("review", inputs, options, ({ better, ...report }, position) =>
      describeReport({ ...report, fields: { ...report.fields, better } }, position),
    ),
);
