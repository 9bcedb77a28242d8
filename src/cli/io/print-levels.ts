import { describeProblem, type Problem, type Result } from "../../core/util/result.ts";
import { inOrder } from "../../jobs/in-order.ts";
import { type ChosenEntry, type ChosenLevel, isReadable, levelName } from "./chosen-levels.ts";
import type { InputOptions } from "./inputs.ts";
import { print, printJson, reportErrors } from "./output.ts";

export interface ReportCommandOptions extends InputOptions {
  readonly json?: boolean;
}

/** What a command says of one position: its JSON fields, or lines for a person. */
export interface LevelOutput {
  fields(): object;
  lines(): string[];
}

export interface LevelPrinter {
  /** For a person. */
  print(level: ChosenLevel, answer: LevelOutput): void;
  /** Keeps what is written from mixing with a progress bar. */
  around?(write: () => void): void;
}

/** Each level's lines under its name. */
export function paragraphPrinter(): LevelPrinter {
  let gap: string[] = [];
  return {
    print(level, answer) {
      print([...gap, `${levelName(level)} (${level.puzzle.id})`, ...answer.lines()]);
      gap = [""];
    },
  };
}

type Describer = (level: ChosenLevel) => Result<LevelOutput> | Promise<Result<LevelOutput> | undefined>;

/** Prints an answer for each level, in order. A bad one stops no other, and one without an answer is left out. */
export async function printLevels(
  chosen: readonly ChosenEntry[],
  { json }: ReportCommandOptions,
  answer: Describer,
  printer = paragraphPrinter(),
): Promise<void> {
  const problems: Problem[] = [];
  const around = printer.around ?? ((write) => write());
  const start = (entry: ChosenEntry) =>
    isReadable(entry) ? answer(entry) : ({ ok: false, problem: entry.problem } as const);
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
