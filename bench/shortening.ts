// The benchmark that Hexagons and Masterball share. It solves uniformly random positions twice, once for the first
// answer and once up to a time limit, to measure how much the search shortens the first answer.
import { Budget } from "../src/core/contract/budget.ts";
import type { Puzzle } from "../src/core/contract/puzzle.ts";
import type { Values } from "../src/core/contract/settings.ts";
import { generate, solve } from "../src/core/tasks/tasks.ts";
import { unwrap } from "../src/core/util/result.ts";
import { numberFrom } from "./argument.ts";
import { cpuBudget, cpuSeconds } from "./cpu.ts";

/** Returns a budget that ends as soon as the solver reports its first answer. */
function untilFirstAnswer(): Budget {
  let hasAnswer = false;
  return new Budget({
    isOver: () => hasAnswer,
    onProgress(words) {
      hasAnswer ||= words.endsWith("so far");
    },
  });
}

/**
 * Prints a table row for each case on the command line, or else for each standard case. A case is written
 * `MODE:AxB:POSITIONS:SECONDS`, and may end in `:optimal`.
 */
export async function measureShortening(
  puzzle: Puzzle,
  modes: Record<string, Values>,
  standard: readonly string[],
): Promise<void> {
  const given = process.argv.slice(2);
  console.log("| Case | Positions | Limit | First answer | in | Final answer | in | Ratio | Proved |");
  for (const spec of given.length > 0 ? given : standard) {
    const [mode, size, positions, seconds, flag] = spec.split(":");
    const count = numberFrom(positions);
    const sides = size.split("x").map((side, index) => [puzzle.menu.size[index].key, numberFrom(side)]);
    const [first, final] = [untilFirstAnswer, () => cpuBudget(numberFrom(seconds))].map((budget) => ({
      budget,
      moves: 0,
      seconds: 0,
      proved: 0,
    }));
    for (let index = 0; index < count; index++) {
      const { level } = unwrap(
        await generate(puzzle, { ...modes[mode], ...Object.fromEntries(sides) }, `bench ${index}`),
      );
      for (const run of [first, final]) {
        const started = cpuSeconds();
        const verdict = unwrap(await solve(puzzle, { level }, run.budget(), { optimal: flag === "optimal" }));
        if (verdict.status !== "solved") throw new Error(`${spec}: position ${index} ended as ${verdict.status}`);
        run.seconds += (cpuSeconds() - started) / count;
        run.moves += verdict.moves.length / count;
        run.proved += Number(verdict.optimal);
      }
    }
    const answers = [first, final].flatMap((run) => [run.moves.toFixed(1), `${run.seconds.toFixed(2)} s`]);
    const ratio = (final.moves / first.moves).toFixed(2);
    console.log(`| ${[`${size} ${mode}`, positions, `${seconds} s`, ...answers, ratio, final.proved].join(" | ")} |`);
  }
}
