// The `review` command, which looks back on a finished game and reports what could have been played better.
import type { SearchCommandOptions } from "../../io/search-levels.ts";
import { searchingCommand } from "../../options/common.ts";

export const reviewCommand = searchingCommand(
  "review",
  "look back on a game that has ended, or on a folder of games",
).action(async (inputs: string[], options: SearchCommandOptions) =>
  (await import("./run.ts")).runReview(inputs, options),
);
