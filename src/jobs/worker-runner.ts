import { MEGABYTE } from "../core/contract/budget.ts";
import { failure, type Result } from "../core/util/result.ts";
import type { Job, JobInput, JobOutput, JobResult, Task } from "./job.ts";
import type { Thinker } from "./runner.ts";

/** The player can cancel whatever they wait for, so those limits are generous. A generator sets its own. */
const SECONDS: Readonly<Record<Task, number | undefined>> = {
  solve: 60,
  hint: 60,
  optimise: 60,
  analyse: 10,
  review: 5,
  detectDeadEnd: 2,
  generate: undefined,
  daily: undefined,
  checkDraft: 30,
};

/** What a phone can spare. */
const BYTES = 256 * MEGABYTE;

/** A job that nobody wants any more may still have this long, as a new worker has to load and warm up again. */
const GRACE_MS = 250;

const MS_BETWEEN_REPORTS = 200;

/** A worker of a platform. */
export interface WorkerHandle {
  /** Rejects if the worker fails, or cannot start. */
  work(job: Job, report: (words: string) => void): Promise<JobResult>;
  dismiss(): void;
}

/** For a worker: passes on no more reports of progress than can be read. */
export function throttle(report: (words: string) => void, now: () => number): (words: string) => void {
  let nextReport = 0;
  return (words) => {
    if (now() < nextReport) return;
    nextReport = now() + MS_BETWEEN_REPORTS;
    report(words);
  };
}

/** A busy worker hears no message, so it is stopped by being replaced. */
export class WorkerRunner implements Thinker {
  readonly #hire: () => WorkerHandle;
  readonly #wait: (ms: number) => Promise<void>;
  #hired: WorkerHandle | undefined;
  /** Settles when the worker is free, or gone. */
  #free: Promise<unknown> = Promise.resolve();
  #abandon: (() => void) | undefined;

  constructor(hire: () => WorkerHandle, wait: (ms: number) => Promise<void>) {
    this.#hire = hire;
    this.#wait = wait;
  }

  ask<Name extends Task>(task: Name, puzzle: string, given: JobInput<Name>, onProgress?: (words: string) => void) {
    this.stop();
    let isWanted = true;
    const unwanted = new Promise<undefined>((resolve) => {
      this.#abandon = () => {
        isWanted = false;
        resolve(undefined);
      };
    });
    const done = this.#free.then(async (): Promise<Result<JobOutput<Name>> | undefined> => {
      if (!isWanted) return undefined;
      const job = { task, puzzle, input: given, seconds: SECONDS[task], bytes: BYTES };
      try {
        this.#hired ??= this.#hire();
        const working = this.#hired.work(job, (words) => isWanted && onProgress?.(words));
        const answer = await Promise.race([working, unwanted.then(() => this.#wait(GRACE_MS))]);
        if (!answer) this.#dismiss();
        return answer ? (answer as JobResult<Name>) : undefined;
      } catch (error) {
        this.#dismiss();
        return failure(`the search failed: ${error instanceof Error ? error.message : error}`);
      }
    });
    this.#free = done;
    return Promise.race([unwanted, done]);
  }

  stop(): void {
    this.#abandon?.();
  }

  #dismiss(): void {
    this.#hired?.dismiss();
    this.#hired = undefined;
  }
}
