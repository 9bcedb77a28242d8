// The entry of a worker.
import { expose } from "comlink";
import { type Done, type Job, runJob } from "../../core/jobs.ts";
import { loadPuzzle } from "../../puzzles/index.ts";

const MS_BETWEEN_REPORTS = 200;

async function work(job: Job, report: (words: string) => void): Promise<Done> {
  let nextReport = 0;
  const onProgress = (words: string) => {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + MS_BETWEEN_REPORTS;
    report(words);
  };
  return runJob(await loadPuzzle(job.puzzle), job, { now: () => performance.now(), onProgress });
}

export type Work = typeof work;

expose(work);
