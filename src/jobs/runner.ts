import type { Result } from "../core/util/result.ts";
import type { JobInput, JobOutput, Task } from "./job.ts";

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
