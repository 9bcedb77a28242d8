// The options that `exercise` and `mcp --exam` share: which games a run plays, its limits, and its folder.
import { type Command, Option } from "commander";
import { LIMITS } from "../../core/util/limits.ts";
import { MAX_GAMES } from "../../exerciser/run/games.ts";
import { seconds, wholeNumber } from "./common.ts";

export const withRunOptions = (command: Command): Command =>
  command
    .addOption(
      new Option("--games <n>", "how many to deal (default: 100)")
        .argParser(wholeNumber(1, MAX_GAMES))
        .conflicts(["levels", "retry"]),
    )
    .option("--seed <word>", "the same seed and settings deal the same games (default: fivefold)")
    .addOption(new Option("--levels <file>", "play each level of a file once, or a capture again").conflicts("retry"))
    .option("--retry <folder>", "play again the games that an earlier run did not win")
    .option("--out <folder>", "where results, captures and the report go")
    .option("--move-limit <seconds>", "the most time that a program takes without a move (default: 10)", seconds)
    .option("--start-limit <seconds>", "the most time for a program to ask for its first game", seconds, 20)
    .option(
      "--max-moves <n>",
      "the most moves in a game (default: far above any honest solution)",
      wholeNumber(1, LIMITS.moves),
    );
