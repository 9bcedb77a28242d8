import { proxy, type Remote, wrap } from "comlink";
import { MEGABYTE } from "../../core/budget.ts";
import type { Done, Found, Given, Task } from "../../core/jobs.ts";
import { failure, type Result } from "../../core/problem.ts";
import type { Staff, Thinker } from "../../core/staff.ts";
import { wait } from "../wait.ts";
import type { Work } from "./worker.ts";

/** The player can cancel whatever they wait for, so those limits are generous. A generator sets its own. */
const SECONDS: Readonly<Record<Task, number | undefined>> = {
  solve: 60,
  hint: 60,
  optimise: 60,
  judge: 30,
  analyse: 10,
  review: 5,
  lookOut: 2,
  generate: undefined,
};

/** What a phone can spare. */
const BYTES = 256 * MEGABYTE;

/** A job that nobody wants any more may still have this long, as a new worker has to load and warm up again. */
const GRACE_MS = 250;

interface Hired {
  readonly worker: Worker;
  readonly work: Remote<Work>;
  /** Rejects if the worker cannot start, which a call alone would never tell. */
  readonly failed: Promise<never>;
}

function hire(): Hired {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "the worker could not be loaded"));
  });
  return { worker, work: wrap<Work>(worker), failed };
}

/** A busy worker hears no message, so it is stopped by being replaced. */
class WorkerThinker implements Thinker {
  #hired: Hired | undefined;
  /** Settles when the worker is free, or gone. */
  #free: Promise<unknown> = Promise.resolve();
  #wanted = new AbortController();

  ask<Name extends Task>(task: Name, puzzle: string, given: Given<Name>, onProgress?: (words: string) => void) {
    this.stop();
    const { signal } = this.#wanted;
    const unwanted = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
    const done = this.#free.then(async (): Promise<Result<Found<Name>> | undefined> => {
      if (signal.aborted) return undefined;
      const report = proxy((words: string) => signal.aborted || onProgress?.(words));
      const job = { task, puzzle, given, seconds: SECONDS[task], bytes: BYTES };
      try {
        this.#hired ??= hire();
        const { work, failed } = this.#hired;
        const answer = await Promise.race([work(job, report), failed, unwanted.then(() => wait(GRACE_MS))]);
        if (!answer) this.#dismiss();
        return answer ? (answer as Done<Name>) : undefined;
      } catch (error) {
        this.#dismiss();
        console.error(error);
        return failure(`the search failed: ${error instanceof Error ? error.message : error}`);
      }
    });
    this.#free = done;
    return Promise.race([unwanted, done]);
  }

  stop(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
  }

  #dismiss(): void {
    this.#hired?.worker.terminate();
    this.#hired = undefined;
  }
}

/** The workers outlive a game, and so keep their tables. */
export const staff: Staff = { foreground: new WorkerThinker(), background: new WorkerThinker(), wait };
