// The `show` command, which prints the board and the status of each level without searching.
import { describeFigures } from "../../core/contract/report.ts";
import { finalState } from "../../core/files/format.ts";
import { success } from "../../core/util/result.ts";
import { capitalise } from "../../core/util/text.ts";
import { chooseLevels } from "../io/chosen-levels.ts";
import { printLevels, type ReportCommandOptions } from "../io/print-levels.ts";
import { reportingCommand } from "../options/common.ts";

export const showCommand = reportingCommand("show", "print the position").action(
  async (inputs: string[], options: ReportCommandOptions) =>
    printLevels(await chooseLevels(inputs, options), options, ({ puzzle: { rules, view }, game }) => {
      const state = finalState(rules, game);
      const [seen, status, moveCount] = [rules.observe(state), rules.status(state), rules.moveCount(state)];
      return success({
        fields: () => ({ board: rules.board(seen), status, moveCount }),
        lines: () => [
          ...view.text(seen),
          `${capitalise(status)}. ${describeFigures([{ key: "moves", label: "Moves", value: moveCount }, ...view.figures(seen)])}`,
        ],
      });
    }),
);
