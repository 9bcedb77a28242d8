import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameData } from "../../core/game/record.ts";
import { describeProblem, type Problem, type Result, success } from "../../core/util/result.ts";
import { inOrder } from "../../jobs/in-order.ts";
import type { JobOutput, Task } from "../../jobs/job.ts";
import { type PoolOptions, PoolRunner } from "../../jobs/node/pool.ts";
import { type Input, type InputOptions, nameOfInput, openInput } from "./inputs.ts";
import { print, printJson, reportErrors } from "./output.ts";

export interface ReportOptions extends InputOptions {
  readonly json?: boolean;
}

export interface SearchOptions extends ReportOptions, PoolOptions {}

/** What a command says of one position: its JSON fields, or lines for a person. */
export interface Answer {
  fields(): object;
  lines(): string[];
}

/** The fields that lead every JSON object. */
interface Heading {
  readonly file: string;
  readonly level: number;
  readonly title: string;
  readonly puzzle: string | null;
}

export interface Position {
  readonly heading: Heading;
  readonly input: Input;
  readonly puzzle: Puzzle;
  readonly game: GameData;
}

/** A chosen level, or a level or a whole input that could not be read. */
export type Chosen = Position | { readonly heading: Heading; readonly problem: Problem };

export const isPosition = (chosen: Chosen): chosen is Position => "game" in chosen;

/** Every chosen level of every input, in order. What is wrong with any of them is reported here. */
export async function chooseLevels(inputs: readonly string[], options: InputOptions): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const file of inputs) {
    const input = await openInput(file, options);
    if (!input.ok) {
      const heading = { file, level: options.level ?? 1, title: "", puzzle: options.puzzle ?? null };
      chosen.push({ heading, problem: input.problem });
      continue;
    }
    const { puzzle } = input.value.opened;
    for (const { number, entry } of input.value.levels) {
      const heading = {
        file,
        level: number,
        title: (entry.ok ? entry.value.title : entry.title) ?? "",
        puzzle: puzzle.id,
      };
      chosen.push(
        entry.ok ? { heading, input: input.value, puzzle, game: entry.value } : { heading, problem: entry.problem },
      );
    }
  }
  return chosen;
}

export function nameOf({ heading: { file, level, title }, input }: Position, withFile = true): string {
  const parts = [withFile && nameOfInput(file), input.opened.entries.length > 1 && `level ${level}`];
  return [...parts, title !== String(level) && title].filter(Boolean).join(", ");
}

export interface Printer {
  /** For a person. */
  print(position: Position, answer: Answer): void;
  /** Keeps what is written from mixing with a progress bar. */
  around?(write: () => void): void;
}

/** Each level's lines under its name. */
export function paragraphs(): Printer {
  let gap: string[] = [];
  return {
    print(position, answer) {
      print([...gap, `${nameOf(position)} (${position.puzzle.id})`, ...answer.lines()]);
      gap = [""];
    },
  };
}

type Answering = (position: Position) => Result<Answer> | Promise<Result<Answer> | undefined>;

/** Prints an answer for each level, in order. A bad one stops no other, and one without an answer is left out. */
export async function printAnswers(
  chosen: readonly Chosen[],
  { json }: ReportOptions,
  answer: Answering,
  printer = paragraphs(),
): Promise<void> {
  const faults: Problem[] = [];
  const around = printer.around ?? ((write) => write());
  const start = (one: Chosen) => (isPosition(one) ? answer(one) : ({ ok: false, problem: one.problem } as const));
  for await (const [one, answered] of inOrder(chosen, start)) {
    if (answered?.ok && isPosition(one)) {
      around(() =>
        json ? printJson({ ...one.heading, ...answered.value.fields() }) : printer.print(one, answered.value),
      );
    } else if (answered && !answered.ok) {
      const problem = isPosition(one) ? { ...answered.problem, file: nameOf(one) } : answered.problem;
      if (isPosition(one)) faults.push(problem);
      if (json) around(() => printJson({ ...one.heading, status: "invalid", error: describeProblem(problem) }));
    }
  }
  around(() => reportErrors(faults));
}

/** Runs a task on each level, and prints what it finds. */
export async function searchLevels<Name extends Extract<Task, "analyse" | "hint" | "review">>(
  task: Name,
  inputs: readonly string[],
  options: SearchOptions,
  describe: (found: JobOutput<Name>, position: Position) => Answer | Problem,
): Promise<void> {
  const chosen = await chooseLevels(inputs, options);
  const runner = new PoolRunner(options, { jobCount: chosen.length });
  await printAnswers(chosen, options, async (position) => {
    const done = await runner.run({ task, puzzle: position.puzzle.id, input: { game: position.game } });
    if (!done?.ok) return done;
    const answer = describe(done.value, position);
    return "cause" in answer ? { ok: false, problem: answer } : success(answer);
  }).finally(() => runner.close());
}
