// The entry of a worker.

import { expose } from "comlink";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobResult, runJob } from "../job.ts";
import { throttle } from "../worker-runner.ts";

const now = () => performance.now();

async function work(job: Job, report: (words: string) => void): Promise<JobResult> {
  return runJob(await loadPuzzle(job.puzzle), job, { now, onProgress: throttle(report, now) });
}

export type Work = typeof work;

expose(work);
