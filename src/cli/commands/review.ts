import { describeReport } from "../answers.ts";
import { type SearchOptions, searchLevels } from "../each-level.ts";
import { searchingCommand } from "../options.ts";

export const review = searchingCommand("review", "look back on a game that has ended").action(
  (inputs: string[], options: SearchOptions) =>
    searchLevels("review", inputs, options, ({ better, ...report }, position) =>
      describeReport({ ...report, fields: { ...report.fields, better } }, position),
    ),
);
