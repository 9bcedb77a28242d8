// Declares the `scores` command and its options. The work is in run.ts.
import { Argument, Command } from "commander";
import { PUZZLES } from "../../../puzzles/index.ts";

export const scoresCommand = new Command("scores")
  .description("list, import or export the terminal's records")
  .addArgument(new Argument("[puzzle]", "only this puzzle's").choices(PUZZLES.map(({ id }) => id)))
  .option("--json", "print one JSON object a record")
  .option("--import <file>", "merge the records of the app's backup, or of an original's score file")
  .option("--export <file>", "merge them into a file for the app to restore; one ending in .scores is an original's")
  .action(async (puzzle, options) => (await import("./run.ts")).runScores(puzzle, options));
