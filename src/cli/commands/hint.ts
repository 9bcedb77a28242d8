// The `hint` command, which prints the next step of each level and the reason for it.
import { describeTechnique } from "../../core/teaching/explanation.ts";
import { boardLines, moveLines, variantToJson } from "../io/format-report.ts";
import { type SearchCommandOptions, searchLevels } from "../io/search-levels.ts";
import { searchingCommand } from "../options/common.ts";

export const hintCommand = searchingCommand("hint", "print the next step, and why")
  .option("--shortest", "follow the shortest line, not the human method")
  .action((inputs: string[], options: SearchCommandOptions & { readonly shortest?: boolean }) =>
    searchLevels(
      "hint",
      inputs,
      options,
      ({ moves, reason, certain, overlay, explanation, solvableAs }, position) => ({
        fields: () => ({
          moves,
          reason,
          certain,
          technique: explanation?.technique?.name,
          stage: explanation?.stage,
          solvableAs: variantToJson(solvableAs),
        }),
        lines: () => [
          ...boardLines(position, overlay),
          ...[describeTechnique(explanation), reason].filter(Boolean),
          ...moveLines(moves),
        ],
      }),
      { wishes: { shortest: options.shortest } },
    ),
  );
