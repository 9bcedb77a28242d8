// The app's job runners, each with one web worker. One runs what the player asked for, and another runs
// background analysis. They outlive a game, so that the lookup tables which a solver has built serve the next game too.
import { NO_WORKER } from "../../jobs/browser/no-worker.ts";
import { spawnWorker } from "../../jobs/browser/spawn.ts";
import type { InteractiveJobs } from "../../jobs/runner.ts";
import { WorkerRunner } from "../../jobs/worker-runner.ts";
import { reportFailure } from "./failure.ts";
import { isLoadError } from "./release/load-error.tsx";

let hasReportedLoadError = false;

/** A background job runs after every move, so if its code is gone from the server the player is told only once. */
function createRunner(isBackground: boolean): WorkerRunner {
  const onFailure = (error: unknown): never => {
    const isMissing = isLoadError(error);
    if (!(isMissing && isBackground && hasReportedLoadError)) reportFailure(error);
    hasReportedLoadError ||= isMissing;
    throw isMissing ? new Error(NO_WORKER) : error;
  };
  return new WorkerRunner(() => {
    const worker = spawnWorker();
    return { ...worker, run: (job, onProgress) => worker.run(job, onProgress).catch(onFailure) };
  });
}

/** Runs the searches of a whole collection, which go on while a game is played. */
export const collectionJobs = createRunner(true);

export const jobs: InteractiveJobs = { foreground: createRunner(false), background: createRunner(true) };
