// The `analyse` command, which prints what the engine knows about each level, such as odds or dead ends.
import type { Report } from "../../core/contract/report.ts";
import type { ChosenLevel } from "../io/chosen-levels.ts";
import { describeReport } from "../io/format-report.ts";
import { type SearchCommandOptions, searchLevels } from "../io/search-levels.ts";
import { searchingCommand } from "../options/common.ts";

/** Adds the figures of a level that has not been played. During a game they would tell about what is hidden. */
async function withLevelFigures(report: Report, { puzzle, game }: ChosenLevel): Promise<Report> {
  const figuresOf = game.moves?.length ? undefined : await puzzle.skills.levelFigures?.();
  return { ...report, figures: [...report.figures, ...(figuresOf?.(game.level) ?? [])] };
}

export const analyseCommand = searchingCommand("analyse", "print what the engine knows of the position")
  .alias("analyze")
  .action((inputs: string[], options: SearchCommandOptions) =>
    searchLevels("analyse", inputs, options, async (report, level) =>
      describeReport(await withLevelFigures(report, level), level),
    ),
  );
