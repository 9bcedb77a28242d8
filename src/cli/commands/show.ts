import { finalState } from "../../core/files/format.ts";
import { success } from "../../core/problem.ts";
import { describeFigures } from "../../core/report.ts";
import { capitalise } from "../../core/words.ts";
import { chooseLevels, printAnswers, type ReportOptions } from "../each-level.ts";
import { reportingCommand } from "../options.ts";

export const show = reportingCommand("show", "print the position").action(
  async (inputs: string[], options: ReportOptions) =>
    printAnswers(await chooseLevels(inputs, options), options, ({ puzzle: { rules, view }, game }) => {
      const state = finalState(rules, game);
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
