// Runs a player's jobs in one worker, one at a time. A new job discards the one before it. A busy worker reads no
// messages, so the only way to stop its job is to end the worker and start another.
import { MEGABYTE } from "../core/contract/budget.ts";
import { failure } from "../core/util/result.ts";
import type { Job, JobResult, Task } from "./job.ts";
import { deliverMessage, type JobMessage } from "./messages.ts";
import type { JobOptions, JobRunner } from "./runner.ts";
import { sleep } from "./sleep.ts";

/** Time limits in seconds. They are generous because the player can cancel. A generator sets its own limit of work. */
const TIME_LIMITS: Readonly<Record<Task, number | undefined>> = {
  solve: 60,
  hint: 60,
  optimise: 60,
  analyse: 10,
  review: 5,
  detectDeadEnd: 10,
  findLastWinnable: 30,
  generate: undefined,
  daily: undefined,
  makePractice: undefined,
  print: 10,
  checkDraft: 30,
};

/** The memory that a phone can spare. */
export const WORKER_MEMORY = 256 * MEGABYTE;

/** A discarded job may run on for this long, because a new worker would have to load its code and warm up again. */
const GRACE_MS = 250;

/** A Web Worker or a thread of Node. */
export interface WorkerHandle {
  /** Rejects if the worker fails, or cannot start. */
  run(job: Job, onMessage: (message: JobMessage) => void): Promise<JobResult>;
  terminate(): void;
}

export class WorkerRunner implements JobRunner {
  readonly #spawn: () => WorkerHandle;
  #worker: WorkerHandle | undefined;
  /** Settles when the worker is free for the next job, or has been ended. */
  #free: Promise<unknown> = Promise.resolve();
  #discardCurrent: (() => void) | undefined;

  /** `spawn` is called when the first job comes, and again after a worker has been ended. */
  constructor(spawn: () => WorkerHandle) {
    this.#spawn = spawn;
  }

  run<Name extends Task>(job: Job<Name>, options: JobOptions = {}) {
    const { signal } = options;
    if (signal?.aborted) return Promise.resolve(undefined);
    this.#discardCurrent?.();
    let isWanted = true;
    const discarded = new Promise<undefined>((resolve) => {
      this.#discardCurrent = () => {
        isWanted = false;
        resolve(undefined);
      };
      signal?.addEventListener("abort", this.#discardCurrent, { once: true });
    });
    const finished = this.#free.then(async (): Promise<JobResult<Name> | undefined> => {
      if (!isWanted) return undefined;
      try {
        this.#worker ??= this.#spawn();
        const limited = { seconds: TIME_LIMITS[job.task], bytes: WORKER_MEMORY, ...job };
        const running = this.#worker.run(limited, (message) => isWanted && deliverMessage(message, options));
        const result = await Promise.race([running, discarded.then(() => sleep(GRACE_MS))]);
        if (!result) this.terminate();
        return result ? (result as JobResult<Name>) : undefined;
      } catch (error) {
        this.terminate();
        return { ...failure(`the search failed: ${error instanceof Error ? error.message : error}`), ms: 0 };
      }
    });
    this.#free = finished;
    return Promise.race([discarded, finished]);
  }

  /** Ends the worker at once. Its job, if it has one, must have been discarded. */
  terminate(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
