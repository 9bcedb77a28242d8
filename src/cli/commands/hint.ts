// The `hint` command, which prints the next step of each level and the reason for it.
import { boardLines, moveLines } from "../io/format-report.ts";
import { type SearchCommandOptions, searchLevels } from "../io/search-levels.ts";
import { searchingCommand } from "../options/common.ts";

export const hintCommand = searchingCommand("hint", "print the next step, and why").action(
  (inputs: string[], options: SearchCommandOptions) =>
    searchLevels("hint", inputs, options, ({ moves, reason, certain, overlay }, position) => ({
      fields: () => ({ moves, reason, certain }),
      lines: () => [...boardLines(position, overlay), reason, ...moveLines(moves)],
    })),
);
