import { finalState } from "../core/files/format.ts";
import { describeProblem, type Problem, type Result } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { type InputOptions, nameOfInput, openInput } from "./inputs.ts";
import { print, reportErrors } from "./output.ts";

export interface ReportOptions extends InputOptions {
  readonly json?: boolean;
}

/** What a command says of one position: its JSON fields, or lines for a person. */
export interface Answer {
  fields(): object;
  lines(): string[];
}

const invalid = (problem: Problem) => ({ status: "invalid", error: describeProblem(problem) });

const printJson = (fields: object) => process.stdout.write(`${JSON.stringify(fields)}\n`);

/** Answers for every chosen level of every input, in order. A bad one stops no other. */
export async function forEachLevel(
  inputs: readonly string[],
  options: ReportOptions,
  answer: (puzzle: Puzzle, state: unknown) => Result<Answer>,
): Promise<void> {
  let gap: string[] = [];
  for (const file of inputs) {
    const input = await openInput(file, options);
    if (!input.ok) {
      const puzzle = options.puzzle ?? null;
      if (options.json) printJson({ file, level: options.level ?? 1, title: "", puzzle, ...invalid(input.problem) });
      continue;
    }
    const { puzzle, entries } = input.value.opened;
    const unanswered = new Set<string>();
    for (const { number, entry } of input.value.levels) {
      const title = (entry.ok ? entry.value.title : entry.title) ?? "";
      const answered = entry.ok ? answer(puzzle, finalState(puzzle.rules, entry.value)) : entry;
      if (entry.ok && !answered.ok) unanswered.add(answered.problem.cause);
      if (options.json) {
        const fields = answered.ok ? answered.value.fields() : invalid(answered.problem);
        printJson({ file, level: number, title, puzzle: puzzle.id, ...fields });
      } else if (answered.ok) {
        const heading = [nameOfInput(file), entries.length > 1 && `level ${number}`, title !== String(number) && title];
        print([...gap, `${heading.filter(Boolean).join(", ")} (${puzzle.id})`, ...answered.value.lines()]);
        gap = [""];
      }
    }
    reportErrors([...unanswered].map((cause) => ({ file: nameOfInput(file), cause })));
  }
}
