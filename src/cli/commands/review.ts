import { type SearchOptions, searchLevels } from "../io/each-level.ts";
import { describeReport } from "../io/format-report.ts";
import { searchingCommand } from "../options/common.ts";

export const review = searchingCommand("review", "look back on a game that has ended").action(
  (inputs: string[], options: SearchOptions) =>
    searchLevels("review", inputs, options, ({ better, ...report }, position) =>
      describeReport({ ...report, fields: { ...report.fields, better } }, position),
    ),
);
