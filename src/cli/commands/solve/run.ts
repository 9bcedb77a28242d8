// The work that `solve` and `optimise` share: it searches each chosen level, shows the progress, prints the verdicts,
// and writes the file of solutions.

import type { Command } from "commander";
import { solverMeasureOf } from "../../../core/solutions/measure.ts";
import { count } from "../../../core/util/lists.ts";
import { success, throwInputError } from "../../../core/util/result.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { JobResult } from "../../../jobs/job.ts";
import { JobThread } from "../../../jobs/node/thread.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import { type ChosenLevel, chooseLevels, isReadable, levelName } from "../../io/chosen-levels.ts";
import type { DestinationOptions } from "../../io/destination.ts";
import { describeVerdict, type TimedVerdict, totalLines } from "../../io/format-solution.ts";
import { EXIT_UNSOLVED, print, warn } from "../../io/output.ts";
import { type LevelOutput, paragraphPrinter, printLevels } from "../../io/print-levels.ts";
import { startProgress } from "../../io/progress.ts";
import type { SearchCommandOptions } from "../../io/search-levels.ts";
import { searchingCommand } from "../../options/common.ts";
import { queueOption } from "../../options/queue.ts";
import { openPoolRunner, openQueueRunner } from "./runners.ts";

export interface SolveCommandOptions extends SearchCommandOptions, DestinationOptions {
  readonly queue?: string;
  readonly threads?: number;
}

/** Creates a command with the options that `solve` and `optimise` share. */
export const solvingCommand = (name: string, description: string): Command =>
  searchingCommand(name, description)
    .option("--out <file>", "write the levels with their solutions")
    .option("--to <format>", "the format of that file, where its name does not tell")
    .addOption(queueOption("have workers do the searches").conflicts("jobs"));

/** The parts in which `solve` and `optimise` differ. */
interface SolveMethod {
  /** The options that affect the results. A queue uses them to recognise the journal of an interrupted command. */
  readonly identity: unknown;
  /** What the title of a written solution names as its finder. */
  readonly finder: "solver" | "optimiser";
  /** The measure to make smallest, if the user has chosen one. */
  readonly measure?: string;
  /**
   * Whether a level may need a second job after its first. The second job cannot begin while the main thread is
   * blocked.
   */
  readonly chainsJobs?: boolean;
  search(runner: JobRunner, level: ChosenLevel): Promise<JobResult<"solve" | "optimise"> | undefined>;
  /** Returns the moves from the level's start to the position where the verdict's moves begin. */
  leadingMoves(level: ChosenLevel): readonly string[];
}

const isSolved = (result: JobResult<"solve" | "optimise"> | undefined): boolean =>
  result?.ok === true && result.value.status === "solved";

export async function solveLevels(
  inputs: readonly string[],
  options: SolveCommandOptions,
  method: SolveMethod,
): Promise<void> {
  if (options.to && !options.out) throwInputError("--to is the format of --out, so give that too");
  // With a file to write, every search runs on a thread. The first thread starts up while the inputs are being read.
  const spareThreads = options.out !== undefined && options.queue === undefined ? [new JobThread()] : [];
  const chosen = await chooseLevels(inputs, options);
  const levels = chosen.filter(isReadable);
  const file =
    options.out && levels.length > 0
      ? new (await import("./solution-file.ts")).SolutionFile(chosen, options.out, options.to)
      : undefined;
  const threadCount = levels.some(({ puzzle }) => puzzle.splitsSearch) ? (options.threads ?? 1) : 1;
  const runner =
    options.queue !== undefined
      ? await openQueueRunner(options.queue, options, [method.identity, levels.map(({ game }) => game)])
      : openPoolRunner(options, threadCount, {
          jobCount: levels.length,
          keepsMainThreadFree: options.out !== undefined || (method.chainsJobs && levels.length > 1),
          startThread: () => spareThreads.pop() ?? new JobThread(),
          whileBlocked(results) {
            const solvedMeanwhile = count(results as readonly JobResult<"solve">[], isSolved);
            progress.redraw(results.length, `${formatNumber(solved + solvedMeanwhile)} solved`);
          },
        });

  const isTable = levels.length > 1;
  const progress = await startProgress(levels.length);
  const verdicts: TimedVerdict[] = [];
  let solved = 0;
  const searchLevel = async (level: ChosenLevel) => {
    const result = await method.search(runner, level);
    if (isSolved(result)) solved++;
    progress.advance(`${formatNumber(solved)} solved`);
    if (!result?.ok) return result;
    const optimalBy = result.value.optimal ? (method.measure ?? solverMeasureOf(level.puzzle)) : undefined;
    const verdict = { ...result.value, ms: result.ms, optimalBy };
    const leading = method.leadingMoves(level);
    // The verdicts are kept only for the totals. All the moves of a large run would fill the memory.
    verdicts.push({ ...verdict, moves: verdict.moves.slice(0, 1), steps: undefined });
    // A proof covers only the moves after the leading ones.
    if (verdict.status === "solved" || verdict.status === "lost")
      file?.add(level, [...leading, ...verdict.moves], method.finder, leading.length > 0 ? undefined : optimalBy);
    return success(describeVerdict(verdict, isTable ? levelName(level, inputs.length > 1) : undefined));
  };
  const printer = isTable ? { print: (_: ChosenLevel, row: LevelOutput) => print(row.lines()) } : paragraphPrinter();

  try {
    await printLevels(chosen, options, searchLevel, { ...printer, around: progress.around });
    progress.end();
    if (isTable && !options.json) print(totalLines(verdicts));
    if (runner.isStopped) warn(`stopped, with ${formatNumber(solved)} of ${plural(levels.length, "level")} solved`);
    if (solved + count(verdicts, ({ status }) => status === "advised") < levels.length)
      process.exitCode ||= EXIT_UNSOLVED;
  } finally {
    progress.end();
    await runner.close();
    file?.save();
  }
  runner.deleteJournal?.();
}
