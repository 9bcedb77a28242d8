// The work that `analyse`, `hint` and `review` share: it runs one job for each chosen level, and prints the results.
import { type Problem, success } from "../../core/util/result.ts";
import type { JobInput, JobOutput, Task } from "../../jobs/job.ts";
import { type PoolOptions, PoolRunner } from "../../jobs/node/pool.ts";
import { type ChosenLevel, chooseLevels } from "./chosen-levels.ts";
import { type LevelOutput, type LevelPrinter, printLevels, type ReportCommandOptions } from "./print-levels.ts";

export interface SearchCommandOptions extends ReportCommandOptions, PoolOptions {
  /** Prints the text in place of a paragraph for each level. */
  readonly printer?: LevelPrinter;
}

/** Runs a task on each level, and prints what it finds. `input` is what each job gets besides its game. */
export async function searchLevels<Name extends Extract<Task, "analyse" | "hint" | "review">>(
  task: Name,
  inputs: readonly string[],
  options: SearchCommandOptions,
  describe: (found: JobOutput<Name>, level: ChosenLevel) => LevelOutput | Problem | Promise<LevelOutput | Problem>,
  input?: Omit<JobInput<Name>, "game">,
): Promise<void> {
  const chosen = await chooseLevels(inputs, options);
  const runner = new PoolRunner(options, { jobCount: chosen.length });
  await printLevels(
    chosen,
    options,
    async (level) => {
      const result = await runner.run({ task, puzzle: level.puzzle.id, input: { ...input, game: level.game } });
      if (!result?.ok) return result;
      const output = await describe(result.value, level);
      return "cause" in output ? { ok: false, problem: output } : success(output);
    },
    options.printer,
  ).finally(() => runner.close());
}
