// The `verify` command, which judges the solutions that are stored with each level, or the answer on its line.
import { type JudgedSolution, verify } from "../../core/tasks/verify.ts";
import { success } from "../../core/util/result.ts";
import { formatNumber, plural } from "../../core/util/text.ts";
import { type ChosenLevel, chooseLevels, levelName } from "../io/chosen-levels.ts";
import { EXIT_UNSOLVED, print, warn } from "../io/output.ts";
import { printLevels, type ReportCommandOptions } from "../io/print-levels.ts";
import { reportingCommand } from "../options/common.ts";

function describeSolution({ title, status, moveCount, figures, reason }: JudgedSolution, index: number): string {
  const name = title || `Solution ${index + 1}`;
  if (reason) return `${name}: ${status} (${reason})`;
  const counts = Object.entries({ moves: moveCount, ...figures }).map(
    ([key, value]) => `${key} ${formatNumber(value)}`,
  );
  return `${name}: ${status}, ${counts.join(", ")}`;
}

async function runVerify(inputs: string[], options: ReportCommandOptions): Promise<void> {
  const totals = { solutions: 0, won: 0, levelsWithout: 0 };
  const describe = ({ puzzle, game, answer }: ChosenLevel) => {
    const judged = verify(puzzle, game, answer);
    totals.solutions += judged.length;
    totals.won += judged.filter(({ status }) => status === "won").length;
    if (judged.length === 0) totals.levelsWithout++;
    return success({
      fields: () => ({ solutions: judged.map(({ figures, ...fields }) => ({ ...fields, ...figures })) }),
      lines: () => (judged.length > 0 ? judged.map(describeSolution) : ["No solution is stored."]),
    });
  };
  await printLevels(await chooseLevels(inputs, options), options, describe, {
    print: (level, { lines }) => print([levelName(level), ...lines().map((line) => `  ${line}`)]),
  });
  const { solutions, won, levelsWithout } = totals;
  if (!options.json && solutions > 0) print(["", `Won: ${formatNumber(won)} of ${plural(solutions, "solution")}.`]);
  if (levelsWithout > 0) warn(`warning: there is no solution or answer to judge for ${plural(levelsWithout, "level")}`);
  if (won < solutions) process.exitCode ||= EXIT_UNSOLVED;
}

export const verifyCommand = reportingCommand("verify", "judge stored solutions and answers").action(runVerify);
