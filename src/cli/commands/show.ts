import { success } from "../../core/problem.ts";
import { describeFigures } from "../../core/report.ts";
import { capitalise } from "../../core/words.ts";
import { forEachLevel, type ReportOptions } from "../each-level.ts";
import { INPUT_HELP, readingCommand } from "../options.ts";

export const show = readingCommand("show", "print the position")
  .argument("<input...>", INPUT_HELP)
  .option("--json", "print one JSON object a level")
  .action((inputs: string[], options: ReportOptions) =>
    forEachLevel(inputs, options, ({ rules, view }, state) => {
      const [seen, status, moveCount] = [rules.observe(state), rules.status(state), rules.moveCount(state)];
      return success({
        fields: () => ({ board: rules.board(seen), status, moveCount }),
        lines: () => [
          ...view.text(seen),
          `${capitalise(status)}. Moves: ${moveCount}, ${describeFigures(view.figures(seen))}`,
        ],
      });
    }),
  );
