// Starts a Web Worker that runs jobs, and talks to it through Comlink.

import { proxy, wrap } from "comlink";
import type { WorkerHandle } from "../worker-runner.ts";
import { NO_WORKER } from "./no-worker.ts";
import type { RunInWorker } from "./worker.ts";

export function spawnWorker(): WorkerHandle {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const run = wrap<RunInWorker>(worker);
  // If the worker cannot start, a call to it never ends. Only the error event reports that.
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? NO_WORKER));
  });
  return {
    run: (job, onProgress) => Promise.race([run(job, proxy(onProgress)), failed]),
    terminate: () => worker.terminate(),
  };
}
