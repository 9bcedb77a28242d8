import { availableParallelism } from "node:os";
import { setImmediate as breathe } from "node:timers/promises";
import type { Piscina } from "piscina";
import { MEGABYTE } from "../../core/contract/budget.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobInput, type JobResult, runJob, type Task } from "../job.ts";
import type { Order } from "./pool-worker.ts";

export interface CrewOptions {
  readonly jobs?: number;
  readonly timeLimit?: number;
  readonly memory?: number;
}

/** Threads take about half of this to start and warm up, so shorter runs are cheaper without them. */
const ALONE_MS = 500;
const MS_BETWEEN_BREATHS = 50;

/** Whoever does a command's jobs, here or on a queue. */
export type Hands = Pick<PoolRunner, "do" | "isStopped" | "stop" | "dismiss"> & { forget?(): void };

/** Does jobs: on this thread while that is quick, and on workers from then on. Where a job runs changes no result. */
export class PoolRunner {
  readonly #options: CrewOptions;
  readonly #threads: number;
  readonly #aloneUntil: number;
  readonly #stop = new Int32Array(new SharedArrayBuffer(4));
  #turn: Promise<unknown> = Promise.resolve();
  #nextBreath = 0;
  #pool: Promise<Piscina<Order>> | undefined;

  /** `staysAlert` keeps this thread free for signals and a progress bar, even with a single job at a time. */
  constructor(options: CrewOptions, jobCount: number, staysAlert = false) {
    this.#options = options;
    this.#threads = Math.max(1, Math.min(jobCount, options.jobs ?? availableParallelism()));
    this.#aloneUntil = this.#threads > 1 || staysAlert ? performance.now() + ALONE_MS : Number.POSITIVE_INFINITY;
  }

  /** Whether it will hold this thread for as long as a job takes. */
  get worksAlone(): boolean {
    return this.#aloneUntil === Number.POSITIVE_INFINITY;
  }

  get isStopped(): boolean {
    return this.#stop[0] !== 0;
  }

  /** Gives nothing if the crew was stopped before the job began. A signal ends a job's thread, and the job rejects. */
  async do<Name extends Task>(
    task: Name,
    puzzle: string,
    given: JobInput<Name>,
    work?: number,
    signal?: AbortSignal,
  ): Promise<JobResult<Name> | undefined> {
    const { timeLimit, memory } = this.#options;
    const job = { task, puzzle, input: given, work, seconds: timeLimit, bytes: memory && memory * MEGABYTE };
    const here = this.#turn.then(() => this.#tryHere(job));
    this.#turn = here;
    const done = await here;
    if (done || this.isStopped) return done;
    this.#pool ??= this.#hire();
    return (await this.#pool).run({ job, stop: this.#stop }, { signal });
  }

  /** Searches under way return their best so far, and no other begins. */
  stop(): void {
    Atomics.store(this.#stop, 0, 1);
  }

  async dismiss(): Promise<void> {
    this.stop();
    await (await this.#pool)?.close({ force: true });
  }

  async #tryHere<Name extends Task>(job: Job<Name>): Promise<JobResult<Name> | undefined> {
    const now = () => performance.now();
    if (now() > this.#nextBreath) {
      // Promises alone would never let a signal or a closed pipe be heard of.
      await breathe();
      this.#nextBreath = now() + MS_BETWEEN_BREATHS;
    }
    let wasCut = false;
    const isOver = () => {
      wasCut ||= now() > this.#aloneUntil;
      return wasCut;
    };
    if (this.isStopped || isOver()) return undefined;
    const done = await runJob(await loadPuzzle(job.puzzle), job, { now, isOver });
    return wasCut ? undefined : done;
  }

  async #hire(): Promise<Piscina<Order>> {
    const { Piscina } = await import("piscina");
    const filename = new URL("worker.js", import.meta.url).href;
    return new Piscina({ filename, minThreads: this.#threads, maxThreads: this.#threads });
  }
}

/** `npx` and `timeout` pass on a signal that their child has already had. */
const ECHO_MS = 500;

/** The first Ctrl+C, or the like, asks for a tidy end. A second ends the process. */
export function onStopSignal(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const ignore = () => undefined;
    process.on(signal, ignore).once(signal, () => {
      setTimeout(() => process.off(signal, ignore), ECHO_MS).unref();
      stop();
    });
  }
}

/** So many jobs wait ready, that one slow job at the head leaves no thread idle for long. */
const JOBS_AHEAD = 1000;

/** Starts work on items ahead of need, and gives the results in the items' order. */
export async function* inOrder<Item, Value>(
  items: readonly Item[],
  start: (item: Item) => Value | Promise<Value>,
): AsyncGenerator<[Item, Value]> {
  const started: Promise<Value>[] = [];
  for (const [index, item] of items.entries()) {
    for (const next of items.slice(index + started.length, index + JOBS_AHEAD)) {
      const work = Promise.resolve(start(next));
      // A failure is thrown when its turn comes.
      work.catch(() => undefined);
      started.push(work);
    }
    yield [item, await started.splice(0, 1)[0]];
  }
}
