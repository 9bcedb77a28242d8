// Talks through Comlink to a Web Worker whose script is `worker.ts`.
import { wrap } from "comlink";
import type { WorkerHandle } from "../worker-runner.ts";
import { NO_WORKER } from "./no-worker.ts";
import type { RunInWorker, WorkerReport } from "./worker.ts";

export function connectToWorker(worker: Worker): WorkerHandle {
  const run = wrap<RunInWorker>(worker);
  // If the worker cannot start, a call to it never ends. Only the error event reports that.
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? NO_WORKER));
  });
  return {
    run(job, onMessage) {
      // Comlink's replies arrive here too, but they have no `report`.
      worker.onmessage = ({ data }: MessageEvent<Partial<WorkerReport>>) => data.report && onMessage(data.report);
      return Promise.race([run(job), failed]);
    },
    terminate: () => worker.terminate(),
  };
}
