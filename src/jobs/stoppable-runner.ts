// A job runner that a command creates, can stop early, and must close. The pool and the queue are both of this kind.
import type { JobRunner } from "./runner.ts";

/** The limits of each job that has none of its own, in the units of the command line. */
export interface SearchLimits {
  /** The time limit in seconds. */
  readonly timeLimit?: number;
  /** The memory limit in megabytes. */
  readonly memory?: number;
}

export interface StoppableRunner extends JobRunner {
  readonly isStopped: boolean;
  /** Discards the jobs that have not begun, and all later ones. A search on this machine returns its best so far. */
  stop(): void;
  /** Discards every job, and releases the runner's threads or connections. */
  close(): Promise<void>;
}
