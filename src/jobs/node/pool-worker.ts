// The entry of a worker thread.

import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobResult, runJob } from "../job.ts";

export interface Order {
  readonly job: Job;
  /** Shared with the main thread, which sets it to stop every search. */
  readonly stop: Int32Array;
}

export default async function work({ job, stop }: Order): Promise<JobResult | undefined> {
  const isOver = () => Atomics.load(stop, 0) !== 0;
  return isOver() ? undefined : runJob(await loadPuzzle(job.puzzle), job, { now: () => performance.now(), isOver });
}
