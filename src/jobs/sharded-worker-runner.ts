// Runs a player's jobs one at a time, like `WorkerRunner`, but gives a slow search the device's spare cores. The extra
// workers start only when a search asks for them, and end with its job.
import type { Job, Task } from "./job.ts";
import type { JobOptions, JobRunner } from "./runner.ts";
import { canRunAsShards, runAsShards } from "./shards.ts";
import { WORKER_MEMORY, type WorkerHandle, WorkerRunner } from "./worker-runner.ts";

/** More threads than this gain little for a player who waits a minute at most, and they drain a battery. */
const MOST_THREADS = 4;

/** The workers together may use this fraction of the device's memory. */
const MEMORY_FRACTION = 1 / 8;

/** Returns how many threads one search may use on a device. A device with more than two cores keeps one free. */
export function threadCountFor(cores: number, deviceBytes: number): number {
  const spareCores = cores > 2 ? cores - 1 : cores;
  const byMemory = Math.floor((deviceBytes * MEMORY_FRACTION) / WORKER_MEMORY);
  return Math.max(1, Math.min(MOST_THREADS, spareCores, byMemory));
}

export class ShardedWorkerRunner implements JobRunner {
  readonly #spawn: (index: number) => WorkerHandle;
  readonly #threadCount: number;
  /** The runner of shard 0, and of every job that has no shards. Its worker is kept between jobs. */
  readonly #first: WorkerRunner;
  #current: AbortController | undefined;

  /** `spawn` starts the worker for the shard with that index. */
  constructor(spawn: (index: number) => WorkerHandle, threadCount: number) {
    this.#spawn = spawn;
    this.#threadCount = threadCount;
    this.#first = new WorkerRunner(() => spawn(0));
  }

  async run<Name extends Task>(job: Job<Name>, options: JobOptions = {}) {
    if (options.signal?.aborted) return undefined;
    this.#current?.abort();
    if (!canRunAsShards(job)) return this.#first.run(job, options);

    const current = new AbortController();
    this.#current = current;
    const discard = () => current.abort();
    options.signal?.addEventListener("abort", discard);
    const extras: WorkerRunner[] = [];
    const runnerOf = (index: number) => {
      if (index === 0) return this.#first;
      const extra = new WorkerRunner(() => this.#spawn(index));
      extras.push(extra);
      return extra;
    };
    try {
      // The shards divide the limit between them, so each gets as much memory as a single worker has.
      const limited = { bytes: this.#threadCount * WORKER_MEMORY, ...job };
      return await runAsShards(limited, this.#threadCount, runnerOf, { ...options, signal: current.signal });
    } finally {
      options.signal?.removeEventListener("abort", discard);
      for (const extra of extras) extra.terminate();
    }
  }
}
