// Prints a command's output for each chosen level, in the order of the levels, as text or as JSON.
import { describeProblem, type Problem, type Result } from "../../core/util/result.ts";
import { inOrder } from "../../jobs/in-order.ts";
import { type ChosenEntry, type ChosenLevel, isReadable, levelName } from "./chosen-levels.ts";
import type { InputOptions } from "./inputs.ts";
import { print, printJson, reportErrors } from "./output.ts";

export interface ReportCommandOptions extends InputOptions {
  readonly json?: boolean;
}

/** A command's output for one level, both as JSON fields and as lines for a person. */
export interface LevelOutput {
  fields(): object;
  lines(): string[];
}

export interface LevelPrinter {
  /** Prints the output as text. It is not called for `--json`. */
  print(level: ChosenLevel, describe: LevelOutput): void;
  /** Wraps each write, so that the output does not mix with a progress bar. */
  around?(write: () => void): void;
}

/** Prints each level as a paragraph under its name. */
export function paragraphPrinter(): LevelPrinter {
  let gap: string[] = [];
  return {
    print(level, describe) {
      print([...gap, `${levelName(level)} (${level.puzzle.id})`, ...describe.lines()]);
      gap = [""];
    },
  };
}

type Describer = (level: ChosenLevel) => Result<LevelOutput> | Promise<Result<LevelOutput> | undefined>;

/**
 * Prints the output of `describe` for each level, in order. A failure is reported and does not stop the other levels. A
 * level whose job was discarded is left out.
 */
export async function printLevels(
  chosen: readonly ChosenEntry[],
  { json }: ReportCommandOptions,
  describe: Describer,
  printer = paragraphPrinter(),
): Promise<void> {
  const problems: Problem[] = [];
  const around = printer.around ?? ((write) => write());
  const start = (entry: ChosenEntry) =>
    isReadable(entry) ? describe(entry) : ({ ok: false, problem: entry.problem } as const);
  for await (const [entry, output] of inOrder(chosen, start)) {
    if (output?.ok && isReadable(entry)) {
      around(() =>
        json ? printJson({ ...entry.heading, ...output.value.fields() }) : printer.print(entry, output.value),
      );
    } else if (output && !output.ok) {
      const problem = isReadable(entry) ? { ...output.problem, file: levelName(entry) } : output.problem;
      if (isReadable(entry)) problems.push(problem);
      if (json) around(() => printJson({ ...entry.heading, status: "invalid", error: describeProblem(problem) }));
    }
  }
  around(() => reportErrors(problems));
}
