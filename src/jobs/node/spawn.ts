// Starts the threads that run a terminal player's jobs, so that the screen stays responsive during a search.
import { availableParallelism, totalmem } from "node:os";
import type { InteractiveJobs } from "../runner.ts";
import { ShardedWorkerRunner, threadCountFor } from "../sharded-worker-runner.ts";
import type { WorkerHandle } from "../worker-runner.ts";
import { JobThread } from "./thread.ts";

function spawnWorker(onFailure: (error: unknown) => void): WorkerHandle {
  const thread = new JobThread();
  return {
    run: (job, onMessage) =>
      new Promise((onResult, reject) => {
        const onError = (error: unknown) => {
          onFailure(error);
          reject(error);
        };
        thread.run(job, { onMessage, onResult, onError });
      }),
    terminate: () => void thread.terminate(),
  };
}

/** `onFailure` gets the error of a thread that has crashed. Its job then fails, and the next starts a new thread. */
export function createThreadJobs(onFailure: (error: unknown) => void): InteractiveJobs {
  const threadCount = threadCountFor(availableParallelism(), totalmem());
  const createRunner = () => new ShardedWorkerRunner(() => spawnWorker(onFailure), threadCount);
  return { foreground: createRunner(), background: createRunner() };
}
