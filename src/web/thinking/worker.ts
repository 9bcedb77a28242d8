// The entry of a worker.

import { expose } from "comlink";
import { type Done, type Job, runJob } from "../../core/jobs.ts";
import { sparing } from "../../core/thinker.ts";
import { loadPuzzle } from "../../puzzles/index.ts";

const now = () => performance.now();

async function work(job: Job, report: (words: string) => void): Promise<Done> {
  return runJob(await loadPuzzle(job.puzzle), job, { now, onProgress: sparing(report, now) });
}

export type Work = typeof work;

expose(work);
