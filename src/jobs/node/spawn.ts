import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { JobResult } from "../job.ts";
import type { Staff } from "../runner.ts";
import { type WorkerHandle, WorkerRunner } from "../worker-runner.ts";

const wait = (ms: number): Promise<void> => sleep(ms);

function hire(onFailure: (error: unknown) => void): WorkerHandle {
  const worker = new Worker(new URL("thinker.js", import.meta.url));
  const failed = new Promise<never>((_, reject) => worker.on("error", reject));
  failed.catch(onFailure);
  return {
    work(job, report) {
      const done = new Promise<JobResult>((resolve) => {
        const hear = (message: string | JobResult) =>
          typeof message === "string" ? report(message) : resolve(message);
        worker.removeAllListeners("message").on("message", hear).postMessage(job);
      });
      return Promise.race([done, failed]);
    },
    dismiss: () => void worker.terminate(),
  };
}

/** Every job runs on a thread, so that the screen always answers. */
export function staffFor(onFailure: (error: unknown) => void): Staff {
  const thinker = () => new WorkerRunner(() => hire(onFailure), wait);
  return { foreground: thinker(), background: thinker(), wait };
}
