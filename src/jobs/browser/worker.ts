// The entry point of a Web Worker. It runs each job that `spawn.ts` sends it.
import { expose } from "comlink";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobResult, runJob } from "../job.ts";
import { type JobMessage, sendingListener } from "../messages.ts";

const now = () => performance.now();

async function runInWorker(job: Job, send: (message: JobMessage) => void): Promise<JobResult> {
  return runJob(await loadPuzzle(job.puzzle), job, { now, ...sendingListener(send, now) });
}

export type RunInWorker = typeof runInWorker;

expose(runInWorker);
