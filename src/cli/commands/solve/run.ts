// The run that `solve` and `optimise` share: progress, the table, the file of solutions, and Ctrl+C.
import type { Command } from "commander";
import { count } from "../../../core/util/lists.ts";
import { success, throwInputError } from "../../../core/util/result.ts";
import { formatNumber, plural } from "../../../core/util/text.ts";
import type { JobResult } from "../../../jobs/job.ts";
import { type Hands, onStopSignal, PoolRunner } from "../../../jobs/node/pool.ts";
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
  work(crew: Hands, position: Position): Promise<JobResult<"solve" | "optimise"> | undefined>;
  /** The moves that lead to where a verdict's own begin. */
  lead(position: Position): readonly string[];
}

async function handsFor(positions: readonly Position[], options: SolvingOptions, method: Method): Promise<Hands> {
  if (options.queue !== undefined) {
    const [{ QueueRunner }, { ownPath }] = await Promise.all([
      loadQueue(),
      import("../../../store/backends/disk/places.ts"),
    ]);
    const identity = [method.identity, positions.map(({ game }) => game)];
    const queued = await QueueRunner.open(options.queue, options, identity, ownPath("cache", "queue"), warn);
    onStopSignal(() => queued.stop());
    return queued;
  }
  // Otherwise all that was found has been printed, and a signal may as well end the process where it stands.
  const staysAlert = options.out !== undefined || process.stderr.isTTY === true;
  const crew = new PoolRunner(options, positions.length, staysAlert);
  if (!crew.worksAlone) onStopSignal(() => crew.stop());
  return crew;
}

export async function solveLevels(inputs: readonly string[], options: SolvingOptions, method: Method): Promise<void> {
  if (options.to && !options.out) throwInputError("--to is the format of --out, so give that too");
  const chosen = await chooseLevels(inputs, options);
  const positions = chosen.filter(isPosition);
  const file = options.out && positions.length > 0 ? new SolutionFile(chosen, options.out, options.to) : undefined;
  const crew = await handsFor(positions, options, method);

  const isTable = positions.length > 1;
  const progress = await startProgress(positions.length);
  const verdicts: Timed[] = [];
  let solved = 0;
  const answer = async (position: Position) => {
    const done = await method.work(crew, position);
    if (done?.ok && done.value.status === "solved") solved++;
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
    if (crew.isStopped) warn(`stopped, with ${formatNumber(solved)} of ${plural(positions.length, "level")} solved`);
    if (solved + count(verdicts, ({ status }) => status === "advised") < positions.length)
      process.exitCode ||= UNSOLVED;
  } finally {
    progress.end();
    await crew.dismiss();
    file?.save();
  }
  crew.forget?.();
}
