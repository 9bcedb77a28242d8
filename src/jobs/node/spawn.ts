// Starts the threads that run a terminal player's jobs, so that the screen stays responsive during a search.
import type { InteractiveJobs } from "../runner.ts";
import { type WorkerHandle, WorkerRunner } from "../worker-runner.ts";
import { JobThread } from "./thread.ts";

function spawnWorker(onFailure: (error: unknown) => void): WorkerHandle {
  const thread = new JobThread();
  return {
    run: (job, onProgress) =>
      new Promise((onResult, reject) => {
        const onError = (error: unknown) => {
          onFailure(error);
          reject(error);
        };
        thread.run(job, { onProgress, onResult, onError });
      }),
    terminate: () => void thread.terminate(),
  };
}

/** `onFailure` gets the error of a thread that has crashed. Its job then fails, and the next starts a new thread. */
export function createThreadJobs(onFailure: (error: unknown) => void): InteractiveJobs {
  const createRunner = () => new WorkerRunner(() => spawnWorker(onFailure));
  return { foreground: createRunner(), background: createRunner() };
}
