// Starts the threads that run a terminal player's jobs, so that the screen answers while a search goes on.
import { Worker } from "node:worker_threads";
import type { JobResult } from "../job.ts";
import type { InteractiveJobs } from "../runner.ts";
import { type WorkerHandle, WorkerRunner } from "../worker-runner.ts";

function spawnWorker(onFailure: (error: unknown) => void): WorkerHandle {
  const worker = new Worker(new URL("thinker.js", import.meta.url));
  const failed = new Promise<never>((_, reject) => worker.on("error", reject));
  failed.catch(onFailure);
  return {
    run(job, onProgress) {
      const finished = new Promise<JobResult>((resolve) => {
        const onMessage = (message: string | JobResult) =>
          typeof message === "string" ? onProgress(message) : resolve(message);
        worker.removeAllListeners("message").on("message", onMessage).postMessage(job);
      });
      return Promise.race([finished, failed]);
    },
    terminate: () => void worker.terminate(),
  };
}

/** `onFailure` gets the error of a thread that has crashed. Its job then fails, and the next starts a new thread. */
export function createThreadJobs(onFailure: (error: unknown) => void): InteractiveJobs {
  const createRunner = () => new WorkerRunner(() => spawnWorker(onFailure));
  return { foreground: createRunner(), background: createRunner() };
}
