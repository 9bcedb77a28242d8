// A run from its options to its report, whoever plays its games.
import { randomBytes } from "node:crypto";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { throwInputError } from "../../../core/util/result.ts";
import type { Conditions } from "../../../exerciser/bots/contestants.ts";
import { report } from "../../../exerciser/report/report.ts";
import { type Summary, summarise } from "../../../exerciser/report/summary.ts";
import { type Plan, RunFolder } from "../../../exerciser/run/folder.ts";
import type { Games } from "../../../exerciser/run/games.ts";
import { RunProgress } from "../../../exerciser/run/progress.ts";
import type { Runner } from "../../../exerciser/run/runner.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import { ownPath } from "../../../store/backends/disk/places.ts";
import { requireWritable } from "../../../system/write-file.ts";
import { causeOf, codeOf, fewWarnings } from "../../io/output.ts";
import { type PlanOptions, planRun, requireSameRun } from "./plan.ts";

export interface RunOptions extends PlanOptions {
  readonly out?: string;
  readonly resume?: boolean;
  readonly jobs?: number;
  readonly startLimit: number;
}

export interface Run {
  readonly plan: Plan;
  readonly games: Games;
  readonly folder: RunFolder;
  readonly ledger: RunProgress;
  readonly conditions: Conditions;
}

function folderFor({ id }: Puzzle, { out, resume }: RunOptions): RunFolder {
  if (resume && !out) throwInputError("--resume needs the run's folder: give --out");
  const day = new Date().toISOString().slice(0, 10);
  const folder = new RunFolder(out ?? ownPath("data", "runs", `${day}-${id}-${randomBytes(3).toString("hex")}`));
  requireWritable(folder.reportPath);
  if (folder.isUsed && !resume)
    throwInputError(`${folder.path} already holds a run; add --resume to finish it, or choose another --out`);
  if (folder.isUsed && !folder.readRun())
    throwInputError(`${folder.path} has results but no run.json, so it cannot be resumed`);
  return folder;
}

/** Puts the file system's errors into words. */
const refuseFileError = (folder: RunFolder) => (error: unknown) => {
  if (codeOf(error) && error instanceof Error && "path" in error) throwInputError(`${error.path}: ${causeOf(error)}`);
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error)))
    throwInputError(`${folder.path}: ${causeOf(error)}; make room, and add --resume`);
  throw error;
};

/** Checks all that can be checked before anything is written. */
export async function prepareRun(puzzle: Puzzle, options: RunOptions, jobs: JobRunner): Promise<Run> {
  const folder = folderFor(puzzle, options);
  const resumed = folder.readRun();
  const [plan, games] = await planRun(puzzle, options, jobs, resumed).catch(refuseFileError(folder));
  if (resumed) requireSameRun(plan, resumed, folder.path);
  const conditions = { ...plan, puzzle, jobs, startLimit: options.startLimit, warn: fewWarnings() };
  return { plan, games, folder, conditions, ledger: new RunProgress(puzzle, plan, games, folder) };
}

/** Plays what is left of a run, or as much as the runner does before it is stopped, and writes the report. */
export function conduct({ plan, games, folder, ledger, conditions }: Run, runner: Runner): Promise<Summary> {
  async function play(): Promise<Summary> {
    const unlock = await folder.lock();
    try {
      // Another run may have come and gone since this one was prepared.
      const found = folder.readRun();
      if (found) requireSameRun(plan, found, folder.path);
      await ledger.open(() => runner.introduce());
      await runner.play(ledger);
      const summary = summarise(plan, games, ledger.tallies);
      folder.writeReport(report(conditions.puzzle, plan, summary, ledger.tallies, folder));
      return summary;
    } finally {
      unlock();
    }
  }
  return play()
    .catch(refuseFileError(folder))
    .finally(() => runner.stop());
}
