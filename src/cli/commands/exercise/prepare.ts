// Prepares a run for `exercise` or for an MCP exam: it chooses the folder, makes the plan, and checks both. Nothing is
// written yet.
import { randomBytes } from "node:crypto";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { throwInputError } from "../../../core/util/result.ts";
import type { RunConfig } from "../../../exerciser/bots/bot.ts";
import { RunFolder, type RunPlan } from "../../../exerciser/run/folder.ts";
import type { RunGames } from "../../../exerciser/run/games.ts";
import { RunProgress } from "../../../exerciser/run/progress.ts";
import type { JobRunner } from "../../../jobs/runner.ts";
import { userPath } from "../../../store/backends/disk/user-paths.ts";
import { describeSystemError, errorCode } from "../../../system/errors.ts";
import { requireWritable } from "../../../system/write-file.ts";
import { limitedWarnings } from "../../io/output.ts";
import { type PlanOptions, planRun, requireSameRun } from "./plan.ts";

export interface RunCommandOptions extends PlanOptions {
  readonly out?: string;
  readonly resume?: boolean;
  readonly jobs?: number;
  readonly startLimit: number;
}

export interface PreparedRun {
  readonly plan: RunPlan;
  readonly games: RunGames;
  readonly folder: RunFolder;
  readonly progress: RunProgress;
  readonly conditions: RunConfig;
}

function folderFor({ id }: Puzzle, { out, resume }: RunCommandOptions): RunFolder {
  if (resume && !out) throwInputError("--resume needs the run's folder: give --out");
  const day = new Date().toISOString().slice(0, 10);
  const folder = new RunFolder(out ?? userPath("data", "runs", `${day}-${id}-${randomBytes(3).toString("hex")}`));
  requireWritable(folder.reportPath);
  if (folder.isUsed && !resume)
    throwInputError(`${folder.path} already holds a run; add --resume to finish it, or choose another --out`);
  if (folder.isUsed && !folder.readRun())
    throwInputError(`${folder.path} has results but no run.json, so it cannot be resumed`);
  return folder;
}

/** Returns an error handler that rethrows an error of the file system as a clear input error. */
export const throwFileError = (folder: RunFolder) => (error: unknown) => {
  if (errorCode(error) && error instanceof Error && "path" in error)
    throwInputError(`${error.path}: ${describeSystemError(error)}`);
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes(errorCode(error)))
    throwInputError(`${folder.path}: ${describeSystemError(error)}; make room, and add --resume`);
  throw error;
};

/** Plans a run, and checks everything that can be checked before a file is written. */
export async function prepareRun(puzzle: Puzzle, options: RunCommandOptions, jobs: JobRunner): Promise<PreparedRun> {
  const folder = folderFor(puzzle, options);
  const resumed = folder.readRun();
  const [plan, games] = await planRun(puzzle, options, jobs, resumed).catch(throwFileError(folder));
  if (resumed) requireSameRun(puzzle, plan, resumed, folder.path);
  const conditions = { ...plan, puzzle, jobs, startLimit: options.startLimit, warn: limitedWarnings() };
  return { plan, games, folder, conditions, progress: new RunProgress(puzzle, plan, games, folder) };
}
