import { failure, success } from "../../core/problem.ts";
import { describeFigures } from "../../core/report.ts";
import { forEachLevel, type ReportOptions } from "../each-level.ts";
import { INPUT_HELP, readingCommand, seconds, wholeNumber } from "../options.ts";

export const analyse = readingCommand("analyse", "print what the engine knows of the position")
  .alias("analyze")
  .argument("<input...>", INPUT_HELP)
  .option("--json", "print one JSON object a level")
  .option(
    "--time-limit <seconds>",
    "the most that a search may take on a level; no present analysis searches",
    seconds,
    10,
  )
  .option("--jobs <n>", "the most levels to search side by side", wholeNumber(1))
  .action((inputs: string[], options: ReportOptions) =>
    forEachLevel(inputs, options, (puzzle, state) => {
      const seen = puzzle.rules.observe(state);
      const report = puzzle.analyse?.(seen);
      if (!report) return failure(`this version has no analysis for ${puzzle.id}`);
      return success({
        fields: () => Object.fromEntries(report.figures.map(({ key, value }) => [key, value])),
        lines: () => [...puzzle.view.text(seen, report.overlay), describeFigures(report.figures)],
      });
    }),
  );
