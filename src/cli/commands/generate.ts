import { requireFeature } from "../../core/contract/features.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { fieldsOf } from "../../core/contract/report.ts";
import type { Generated } from "../../core/contract/skills.ts";
import { formatsOf } from "../../core/files/record-format.ts";
import { writeFile } from "../../core/files/write.ts";
import { toRecord } from "../../core/game/record.ts";
import type { CalendarDay } from "../../core/tasks/daily.ts";
import { range } from "../../core/util/lists.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { formatNumber, plural } from "../../core/util/text.ts";
import { inOrder } from "../../jobs/in-order.ts";
import { type PoolOptions, PoolRunner } from "../../jobs/node/pool.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import { calendarDay } from "../../store/saves/calendar.ts";
import { requireWritable } from "../../system/write-file.ts";
import { chooseFormat, type Destination, deliver } from "../io/destination.ts";
import { printJson, warn } from "../io/output.ts";
import { startProgress } from "../io/progress.ts";
import { jobsOption, wholeNumber } from "../options/common.ts";
import { dailyOption } from "../options/daily.ts";
import { settingCommand } from "../options/settings.ts";

interface GenerateOptions extends PoolOptions, Destination {
  readonly count: number;
  readonly seed?: string;
  /** The first day, for daily levels. */
  readonly daily?: number;
  readonly json?: boolean;
}

/** A daily level has its date for a title. */
type Made = Generated & { readonly title?: string };

/** After so many twins in a row, the settings have all but run out of levels. */
const MOST_TWINS = 200;

const { command, settings: values, tellOfPuzzle } = settingCommand("generate", "make new levels");
tellOfPuzzle((puzzle) => [
  `Formats: ${formatsOf(puzzle)
    .map(({ id }) => id)
    .join(", ")}`,
]);

/** Levels that all differ. The first few do not depend on how many are asked for. */
async function* distinctLevels(
  runner: JobRunner,
  puzzle: Puzzle,
  seed: string,
  count: number,
): AsyncGenerator<Generated> {
  const known = new Set<string>();
  let [drawn, twins] = [0, 0];
  while (known.size < count) {
    const seeds = range(count - known.size).map(() => `${seed}/${++drawn}`);
    const start = (one: string) => runner.run({ task: "generate", puzzle: puzzle.id, input: { values, seed: one } });
    for await (const [, done] of inOrder(seeds, start)) {
      if (!done) return;
      const generated = unwrap(done);
      const identity = generated.identity ?? JSON.stringify(generated.level);
      twins = known.has(identity) ? twins + 1 : 0;
      if (twins > MOST_TWINS)
        throwInputError(
          `these settings gave only ${plural(known.size, "different level")}, not ${formatNumber(count)}`,
        );
      known.add(identity);
      if (twins === 0) yield generated;
    }
  }
}

async function* dailyLevels(runner: JobRunner, puzzle: Puzzle, first: number, count: number): AsyncGenerator<Made> {
  const days = range(count).map((later) => calendarDay(first + later));
  const start = (day: CalendarDay) => runner.run({ task: "daily", puzzle: puzzle.id, input: day });
  for await (const [{ date }, done] of inOrder(days, start)) {
    if (!done) return;
    yield { ...unwrap(done), title: date };
  }
}

function fieldsFor({ id, rules }: Puzzle, { level, grade, solution, figures, title }: Made, number: number): object {
  const board = rules.board(rules.observe(rules.start(level)));
  return {
    ...fieldsOf(figures),
    file: "",
    level: number,
    title: title ?? "",
    puzzle: id,
    board,
    record: toRecord(id, { level }),
    grade,
    solution,
  };
}

async function run(id: string, options: GenerateOptions): Promise<void> {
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
  const made: Made[] = [];
  const levels =
    daily === undefined ? distinctLevels(runner, puzzle, seed, count) : dailyLevels(runner, puzzle, daily, count);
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
    // What was made before a refusal is still worth having.
    if (made.length > 0 && (out || !json)) {
      const games = made.map(({ level, solution, title }) => ({
        level,
        title,
        solutions: solution && [{ title: "Solution", moves: solution }],
      }));
      deliver(unwrap(writeFile(puzzle, format.id, { games })).content, format.id, out);
    }
  }
}

export const generate = command
  .option("--count <n>", "how many", wholeNumber(1, 1_000_000), 1)
  .option("--seed <word>", "the same seed and settings make the same levels")
  .addOption(dailyOption("make the level of today, or of that date; with --count, of the days from then on"))
  .option("--to <format>", "fivefold, or one of the puzzle's own formats")
  .option("--out <file>", "write to a file instead of standard output")
  .option("--json", "print one JSON object a level")
  .addOption(jobsOption("levels to make"))
  .action(run);
