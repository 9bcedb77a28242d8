import { boardLines, moveLines } from "../answers.ts";
import { type SearchOptions, searchLevels } from "../each-level.ts";
import { searchingCommand } from "../options.ts";

export const hint = searchingCommand("hint", "print the next step, and why").action(
  (inputs: string[], options: SearchOptions) =>
    searchLevels("hint", inputs, options, ({ moves, reason, certain, overlay }, position) => ({
      fields: () => ({ moves, reason, certain }),
      lines: () => [...boardLines(position, overlay), reason, ...moveLines(moves)],
    })),
);
