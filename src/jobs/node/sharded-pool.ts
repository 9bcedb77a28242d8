// The job runner of `solve --threads`. It reserves several threads of a pool for each job, so that the job's shards
// never wait for a thread while their time runs out.
import { availableParallelism } from "node:os";
import type { Job, Task } from "../job.ts";
import type { JobOptions } from "../runner.ts";
import { runAsShards } from "../shards.ts";
import type { StoppableRunner } from "../stoppable-runner.ts";
import { type PoolOptions, PoolRunner, type PoolUsage } from "./pool.ts";

export class ShardedPoolRunner implements StoppableRunner {
  readonly #pool: PoolRunner;
  readonly #threadCount: number;
  /** How many more jobs may begin now. */
  #room: number;
  /** For each job that waits for room, in order of arrival, the function that lets it begin. */
  readonly #waiting = new Set<() => void>();

  /** Each job gets `threadCount` threads. By default, as many jobs run side by side as then fit on the cores. */
  constructor(options: PoolOptions, threadCount: number, usage: PoolUsage = {}) {
    this.#threadCount = threadCount;
    this.#room = options.jobs ?? Math.max(1, Math.floor(availableParallelism() / threadCount));
    // The main thread has to be free to start the shards, and to discard them when one has won.
    this.#pool = new PoolRunner(
      { ...options, jobs: this.#room * threadCount },
      { ...usage, jobCount: undefined, keepsMainThreadFree: true },
    );
  }

  get isStopped(): boolean {
    return this.#pool.isStopped;
  }

  async run<Name extends Task>(job: Job<Name>, options: JobOptions = {}) {
    if (options.signal?.aborted) return undefined;
    if (this.#room > 0) this.#room--;
    else if (!(await this.#waitForRoom(options.signal))) return undefined;
    try {
      return await runAsShards(job, this.#threadCount, () => this.#pool, options);
    } finally {
      const [beginNext] = this.#waiting;
      if (beginNext) beginNext();
      else this.#room++;
    }
  }

  stop(): void {
    this.#pool.stop();
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** Resolves to true when a job that ends hands over its room, or to false if the signal is aborted before that. */
  #waitForRoom(signal: AbortSignal | undefined): Promise<boolean> {
    return new Promise((resolve) => {
      const stopWaiting = () => {
        this.#waiting.delete(stopWaiting);
        signal?.removeEventListener("abort", stopWaiting);
        resolve(!signal?.aborted);
      };
      this.#waiting.add(stopWaiting);
      signal?.addEventListener("abort", stopWaiting);
    });
  }
}
