// The one interface for running a job, such as a search for a solution, away from the code that asks for it. It has
// three implementations: `WorkerRunner` for a player, `PoolRunner` for the command line, and `QueueRunner` for many
// machines. `ShardedWorkerRunner` and `ShardedPoolRunner` build on the first two, and give one job several threads.
import type { Job, JobListener, JobResult, Task } from "./job.ts";

export interface JobOptions extends JobListener {
  /** Aborting discards the job, whether it is waiting or running. */
  readonly signal?: AbortSignal;
}

/** Runs jobs somewhere: in one worker, in a pool of threads, or on the workers of a queue. */
export interface JobRunner {
  /** Resolves to undefined if the job was discarded. */
  run<Name extends Task>(job: Job<Name>, options?: JobOptions): Promise<JobResult<Name> | undefined>;
}

/** The two runners of an interactive front end. With two, the analysis of a move never waits for a solution. */
export interface InteractiveJobs {
  /** Runs the jobs that the player has asked for. */
  readonly foreground: JobRunner;
  /** Runs the jobs that start automatically after every change. */
  readonly background: JobRunner;
}
