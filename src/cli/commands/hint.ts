import { type SearchOptions, searchLevels } from "../io/each-level.ts";
import { boardLines, moveLines } from "../io/format-report.ts";
import { searchingCommand } from "../options/common.ts";

export const hint = searchingCommand("hint", "print the next step, and why").action(
  (inputs: string[], options: SearchOptions) =>
    searchLevels("hint", inputs, options, ({ moves, reason, certain, overlay }, position) => ({
      fields: () => ({ moves, reason, certain }),
      lines: () => [...boardLines(position, overlay), reason, ...moveLines(moves)],
    })),
);
