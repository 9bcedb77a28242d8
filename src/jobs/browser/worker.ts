// The entry point of a Web Worker. It runs each job that `spawn.ts` sends it.
import { expose } from "comlink";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobResult, runJob } from "../job.ts";
import { type JobMessage, sendingListener } from "../messages.ts";

const now = () => performance.now();

export interface WorkerReport {
  readonly report: JobMessage;
}

/**
 * Sends a message on the worker's own channel. A callback through Comlink would use another port, so the job's result
 * could overtake its request for the other shards.
 */
const send = (report: JobMessage) => postMessage({ report } satisfies WorkerReport);

async function runInWorker(job: Job): Promise<JobResult> {
  return runJob(await loadPuzzle(job.puzzle), job, { now, ...sendingListener(send, now) });
}

export type RunInWorker = typeof runInWorker;

expose(runInWorker);
