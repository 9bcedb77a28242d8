// The app's job runners. One runs what the player asked for, and another runs background analysis. Each keeps one web
// worker, which outlives a game, so that the lookup tables which a solver has built serve the next game too. A slow
// search gets more workers for as long as it lasts.
import { NO_WORKER } from "../../jobs/browser/no-worker.ts";
import { spawnWorker } from "../../jobs/browser/spawn.ts";
import type { InteractiveJobs } from "../../jobs/runner.ts";
import { ShardedWorkerRunner, threadCountFor } from "../../jobs/sharded-worker-runner.ts";
import { type WorkerHandle, WorkerRunner } from "../../jobs/worker-runner.ts";
import { reportFailure } from "./failure.ts";
import { isLoadError } from "./release/load-error.tsx";

const GIGABYTE = 2 ** 30;

let hasReportedLoadError = false;

/** A background job runs after every move, so if its code is gone from the server the player is told only once. */
function spawnReportingWorker(isBackground: boolean): WorkerHandle {
  const onFailure = (error: unknown): never => {
    const isMissing = isLoadError(error);
    if (!(isMissing && isBackground && hasReportedLoadError)) reportFailure(error);
    hasReportedLoadError ||= isMissing;
    throw isMissing ? new Error(NO_WORKER) : error;
  };
  const worker = spawnWorker();
  return { ...worker, run: (job, onMessage) => worker.run(job, onMessage).catch(onFailure) };
}

/** Only Chromium tells the size of the device's memory. Elsewhere, a device with a touch screen is taken for a phone. */
function deviceBytes(): number {
  const { deviceMemory, maxTouchPoints } = navigator as Navigator & { readonly deviceMemory?: number };
  return (deviceMemory ?? (maxTouchPoints > 0 ? 4 : 8)) * GIGABYTE;
}

function createRunner(isBackground: boolean): ShardedWorkerRunner {
  const threadCount = threadCountFor(navigator.hardwareConcurrency ?? 1, deviceBytes());
  return new ShardedWorkerRunner((index) => spawnReportingWorker(isBackground || index > 0), threadCount);
}

/** Runs the searches of a whole collection, which go on while a game is played. */
export const collectionJobs = new WorkerRunner(() => spawnReportingWorker(true));

export const jobs: InteractiveJobs = { foreground: createRunner(false), background: createRunner(true) };
