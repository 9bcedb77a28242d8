// Runs `generate`: it makes different levels from a seed, or the daily levels of some dates, and writes them.

import { requireFeature } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { figuresToJson } from "../../../core/contract/report.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { Generated } from "../../../core/contract/skills.ts";
import { writeFile } from "../../../core/files/write.ts";
import { toRecord } from "../../../core/game/record.ts";
import { foundSolution } from "../../../core/solutions/measure.ts";
import type { CalendarDay } from "../../../core/tasks/daily.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import { inOrder } from "../../../jobs/in-order.ts";
import { type PoolOptions, PoolRunner } from "../../../jobs/node/pool.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import { loadPuzzle } from "../../../puzzles/index.ts";
import { calendarDay } from "../../../store/saves/calendar.ts";
import { requireWritable } from "../../../system/write-file.ts";
import { chooseFormat, type DestinationOptions, writeDestination } from "../../io/destination.ts";
import { printJson, warn } from "../../io/output.ts";
import { startProgress } from "../../io/progress.ts";

export interface GenerateOptions extends PoolOptions, DestinationOptions {
  readonly count: number;
  readonly seed?: string;
  /** The number of the first day, if daily levels are wanted. */
  readonly daily?: number;
  readonly json?: boolean;
}

/** A generated level. The title of a daily level is its date. */
type GeneratedLevel = Generated & { readonly title?: string };

/** After this many duplicates in a row, we assume that the settings allow no more different levels. */
const MAX_DUPLICATES = 200;

/** Yields levels that all differ. A larger `count` gives the same first levels as a smaller one. */
async function* distinctLevels(
  runner: JobRunner,
  puzzle: Puzzle,
  values: Values,
  seed: string,
  count: number,
): AsyncGenerator<Generated> {
  const known = new Set<string>();
  let [seedCount, duplicates] = [0, 0];
  while (known.size < count) {
    const seeds = range(count - known.size).map(() => `${seed}/${++seedCount}`);
    const start = (one: string) => runner.run({ task: "generate", puzzle: puzzle.id, input: { values, seed: one } });
    for await (const [, result] of inOrder(seeds, start)) {
      if (!result) return;
      const generated = unwrap(result);
      const identity = generated.identity ?? JSON.stringify(generated.level);
      duplicates = known.has(identity) ? duplicates + 1 : 0;
      if (duplicates > MAX_DUPLICATES)
        throwInputError(
          `these settings gave only ${plural(known.size, "different level")}, not ${formatNumber(count)}`,
        );
      known.add(identity);
      if (duplicates === 0) yield generated;
    }
  }
}

async function* dailyLevels(
  runner: JobRunner,
  puzzle: Puzzle,
  first: number,
  count: number,
): AsyncGenerator<GeneratedLevel> {
  const days = range(count).map((later) => calendarDay(first + later));
  const start = (day: CalendarDay) => runner.run({ task: "daily", puzzle: puzzle.id, input: day });
  for await (const [{ date }, result] of inOrder(days, start)) {
    if (!result) return;
    yield { ...unwrap(result), title: date };
  }
}

function fieldsFor(
  { id, rules }: Puzzle,
  { level, grade, solution, figures, title }: GeneratedLevel,
  number: number,
): object {
  const board = rules.board(rules.observe(rules.start(level)));
  return {
    ...figuresToJson(figures),
    file: "",
    level: number,
    title: title ?? "",
    puzzle: id,
    board,
    record: toRecord({ id, rules }, { level }),
    grade,
    solution,
  };
}

export async function runGenerate(id: string, values: Values, options: GenerateOptions): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const { count, daily, json, out, to, seed = Math.random().toString(36).slice(2, 10) } = options;
  requireFeature(puzzle, daily === undefined ? "generator" : "daily");
  if (json && to && !out) throwInputError("--json and --to both write to standard output; give --out for the levels");
  if (daily !== undefined && (options.seed !== undefined || Object.keys(values).length > 0))
    throwInputError("a daily level follows from its date alone, so --daily takes no seed, size or mode");
  const format = chooseFormat(puzzle, options, count);
  if (out) requireWritable(out);

  const progress = await startProgress(count);
  const runner = new PoolRunner(options, { jobCount: count, whileBlocked: ({ length }) => progress.redraw(length) });
  const made: GeneratedLevel[] = [];
  const levels =
    daily === undefined
      ? distinctLevels(runner, puzzle, values, seed, count)
      : dailyLevels(runner, puzzle, daily, count);
  try {
    for await (const generated of levels) {
      if (made.length === 0 && (options.seed ?? daily) === undefined) warn(`--seed ${seed} makes the same again`);
      made.push(generated);
      progress.advance();
      if (json) progress.around(() => printJson(fieldsFor(puzzle, generated, made.length)));
    }
  } finally {
    progress.end();
    await runner.close();
    // The levels that were made before an error are still written.
    if (made.length > 0 && (out || !json)) {
      const games = made.map(({ level, solution, title }) => ({
        level,
        title,
        solutions: solution && [foundSolution(puzzle, level, solution, "generator")],
      }));
      writeDestination(unwrap(writeFile(puzzle, format.id, { games })).content, format.id, out);
    }
  }
}
