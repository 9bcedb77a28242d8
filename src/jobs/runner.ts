import type { Result } from "../core/util/result.ts";
import type { Job, JobInput, JobOutput, JobResult, Task } from "./job.ts";

/** A worker, which does one job at a time. */
export interface Thinker {
  /** Gives nothing if a later job took this one's place, or it was stopped. */
  ask<Name extends Task>(
    task: Name,
    puzzle: string,
    given: JobInput<Name>,
    onProgress?: (words: string) => void,
  ): Promise<Result<JobOutput<Name>> | undefined>;
  stop(): void;
}

/** What coaching needs of a front end. */
export interface Staff {
  /** For what the player has asked for and waits for. */
  readonly foreground: Thinker;
  /** For what is worked out after every move. */
  readonly background: Thinker;
  wait(ms: number): Promise<void>;
}

export interface JobOptions {
  /** Aborting discards the job, whether it is waiting or running. */
  readonly signal?: AbortSignal;
  /** Gets a few words on how far the job has come, several times a second at most. */
  onProgress?(words: string): void;
}

/** Runs jobs somewhere: in one worker, in a pool of threads, or on the workers of a queue. */
export interface JobRunner {
  /** Gives nothing if the job was discarded. */
  run<Name extends Task>(job: Job<Name>, options?: JobOptions): Promise<JobResult<Name> | undefined>;
}
