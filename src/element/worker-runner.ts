// Runs one board's hints and solutions in a worker of its own. It is loaded when the player first asks for one.
import { connectToWorker } from "../jobs/browser/connect.ts";
import type { JobRunner } from "../jobs/runner.ts";
import { type WorkerHandle, WorkerRunner } from "../jobs/worker-runner.ts";

/** The address of each puzzle's worker script. `scripts/element-plugin.ts` writes it in a form that bundlers follow. */
declare const WORKER_ADDRESSES: Readonly<Record<string, URL>>;

/** A browser starts only a worker of the page's own origin, but that worker may import a script from another. */
function startWorker(address: URL, signal: AbortSignal): Worker {
  if (address.origin === origin) return new Worker(address, { type: "module" });
  const importer = URL.createObjectURL(new Blob([`import ${JSON.stringify(address)}`], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(importer));
  return new Worker(importer, { type: "module" });
}

/** Returns a runner whose worker ends when the signal is aborted. */
export function createRunner(puzzle: string, signal: AbortSignal): JobRunner {
  let worker: WorkerHandle | undefined;
  signal.addEventListener("abort", () => worker?.terminate());
  return new WorkerRunner(() => {
    signal.throwIfAborted();
    worker = connectToWorker(startWorker(WORKER_ADDRESSES[puzzle], signal));
    return worker;
  });
}
