// The entry of a worker.

import { expose } from "comlink";
import { type Job, type JobResult, runJob } from "../../core/jobs.ts";
import { throttle } from "../../core/thinker.ts";
import { loadPuzzle } from "../../puzzles/index.ts";

const now = () => performance.now();

async function work(job: Job, report: (words: string) => void): Promise<JobResult> {
  return runJob(await loadPuzzle(job.puzzle), job, { now, onProgress: throttle(report, now) });
}

export type Work = typeof work;

expose(work);
