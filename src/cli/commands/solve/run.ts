// The run that `solve` and `optimise` share: progress, the table, the file of solutions, and Ctrl+C.
import type { Command } from "commander";
import { count } from "../../../core/util/lists.ts";
import { success, throwInputError } from "../../../core/util/result.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { JobResult } from "../../../jobs/job.ts";
import { type PoolOptions, PoolRunner, type PoolUsage } from "../../../jobs/node/pool.ts";
import { watchForSigint } from "../../../jobs/node/sigint-watcher.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import type { SearchLimits, StoppableRunner } from "../../../jobs/stoppable-runner.ts";
import type { Destination } from "../../io/destination.ts";
import {
  type Answer,
  chooseLevels,
  isPosition,
  nameOf,
  type Position,
  paragraphs,
  printAnswers,
  type SearchOptions,
} from "../../io/each-level.ts";
import { describeVerdict, summarise, type Timed } from "../../io/format-solution.ts";
import { print, UNSOLVED, warn } from "../../io/output.ts";
import { startProgress } from "../../io/progress.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { searchingCommand } from "../../options/common.ts";
import { loadQueue, queueOption } from "../../options/queue.ts";
import { SolutionFile } from "./solution-file.ts";

export interface SolvingOptions extends SearchOptions, Destination {
  readonly queue?: string;
}

export const solvingCommand = (name: string, description: string): Command =>
  searchingCommand(name, description)
    .option("--out <file>", "write the levels with their solutions")
    .option("--to <format>", "the format of that file, where its name does not tell")
    .addOption(queueOption("have workers do the searches").conflicts("jobs"));

interface Method {
  /** What tells this work from other work on the same levels. */
  readonly identity: unknown;
  /** Whether a level may need a second job after its first. That one cannot begin while the main thread is blocked. */
  readonly chainsJobs?: boolean;
  work(runner: JobRunner, position: Position): Promise<JobResult<"solve" | "optimise"> | undefined>;
  /** The moves that lead to where a verdict's own begin. */
  lead(position: Position): readonly string[];
}

/** The runner of a queue keeps a journal of its results, which is deleted when they have been delivered. */
type SolveRunner = StoppableRunner & { deleteJournal?(): void };

async function openQueue(address: string, limits: SearchLimits, identity: unknown): Promise<SolveRunner> {
  const [{ QueueRunner }, { ownPath }] = await Promise.all([
    loadQueue(),
    import("../../../store/backends/disk/places.ts"),
  ]);
  const queue = await QueueRunner.open(address, limits, identity, ownPath("cache", "queue"), warn);
  onStopSignal(() => queue.stop());
  return queue;
}

/**
 * Creates a pool that a signal stops. While a search blocks the main thread, only SIGINT can do that, and SIGTERM and
 * SIGHUP end the process at once. So a run that has a file to write must keep the main thread free.
 */
function openPool(options: PoolOptions, usage: PoolUsage): SolveRunner {
  let checkForSigint: (() => void) | undefined;
  const pool: PoolRunner = new PoolRunner(options, {
    ...usage,
    whileBlocked(results) {
      checkForSigint ??= watchForSigint(() => pool.stop());
      checkForSigint();
      usage.whileBlocked?.(results);
    },
    onMainThreadFree: () => onStopSignal(() => pool.stop()),
  });
  return pool;
}

const isSolved = (result: JobResult<"solve" | "optimise"> | undefined): boolean =>
  result?.ok === true && result.value.status === "solved";

export async function solveLevels(inputs: readonly string[], options: SolvingOptions, method: Method): Promise<void> {
  if (options.to && !options.out) throwInputError("--to is the format of --out, so give that too");
  const chosen = await chooseLevels(inputs, options);
  const positions = chosen.filter(isPosition);
  const file = options.out && positions.length > 0 ? new SolutionFile(chosen, options.out, options.to) : undefined;
  const runner =
    options.queue !== undefined
      ? await openQueue(options.queue, options, [method.identity, positions.map(({ game }) => game)])
      : openPool(options, {
          jobCount: positions.length,
          keepsMainThreadFree: options.out !== undefined || (method.chainsJobs && positions.length > 1),
          whileBlocked(results) {
            const solvedMeanwhile = count(results as readonly JobResult<"solve">[], isSolved);
            progress.redraw(results.length, `${formatNumber(solved + solvedMeanwhile)} solved`);
          },
        });

  const isTable = positions.length > 1;
  const progress = await startProgress(positions.length);
  const verdicts: Timed[] = [];
  let solved = 0;
  const answer = async (position: Position) => {
    const done = await method.work(runner, position);
    if (isSolved(done)) solved++;
    progress.advance(`${formatNumber(solved)} solved`);
    if (!done?.ok) return done;
    const verdict = { ...done.value, ms: done.ms };
    // Only the totals are still wanted, and a large run's moves would fill the memory.
    verdicts.push({ ...verdict, moves: verdict.moves.slice(0, 1) });
    if (verdict.status === "solved" || verdict.status === "lost")
      file?.add(position, [...method.lead(position), ...verdict.moves]);
    return success(describeVerdict(verdict, isTable ? nameOf(position, inputs.length > 1) : undefined));
  };
  const printer = isTable ? { print: (_: Position, row: Answer) => print(row.lines()) } : paragraphs();

  try {
    await printAnswers(chosen, options, answer, { ...printer, around: progress.around });
    progress.end();
    if (isTable && !options.json) print(summarise(verdicts));
    if (runner.isStopped) warn(`stopped, with ${formatNumber(solved)} of ${plural(positions.length, "level")} solved`);
    if (solved + count(verdicts, ({ status }) => status === "advised") < positions.length)
      process.exitCode ||= UNSOLVED;
  } finally {
    progress.end();
    await runner.close();
    file?.save();
  }
  runner.deleteJournal?.();
}
