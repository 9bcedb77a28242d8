// The job runner of the command line: a pool of threads, which takes jobs in the order of their arrival.
//
// Most commands end sooner than a thread can start, so the first jobs run on the main thread. A job always finishes
// where it began, and where it runs changes no result. If a search on the main thread turns out to be long, it starts
// the other threads and hands them the waiting jobs, each time that it checks its time limit. Such a search blocks the
// event loop. A caller can follow it through `whileBlocked`, or can forbid it with `keepsMainThreadFree`.
import { availableParallelism } from "node:os";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { MEGABYTE } from "../../core/contract/budget.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, type JobResult, runJob, type Task } from "../job.ts";
import { deliverMessage } from "../messages.ts";
import type { JobOptions } from "../runner.ts";
import type { SearchLimits, StoppableRunner } from "../stoppable-runner.ts";
import { JobThread } from "./thread.ts";

/** The options of a command that concern its pool. */
export interface PoolOptions extends SearchLimits {
  /** How many jobs may run side by side. The default is one for each core. */
  readonly jobs?: number;
}

/** How a command is going to use its pool. */
export interface PoolUsage {
  /** The number of jobs that can be waiting at one time, if it is known. */
  readonly jobCount?: number;
  /** Runs every job on a worker thread. */
  readonly keepsMainThreadFree?: boolean;
  /**
   * Is called about once a millisecond while a search on the main thread has already lasted `LONG_SEARCH_MS`. It gets
   * the results that the threads have found during that search. Their promises are resolved only after the search.
   */
  whileBlocked?(results: readonly JobResult[]): void;
  /** Is called once, as soon as it is certain that no search will block the main thread again. */
  onMainThreadFree?(): void;
  startThread?(): JobThread;
}

/** Threads take about half of this time to start and warm up, so a shorter run is cheaper without them. */
const MAIN_THREAD_MS = 500;

/** A search counts as long after this time. A user does not notice a shorter block of the main thread. */
const LONG_SEARCH_MS = 100;

const now = () => performance.now();

interface PoolEntry extends JobOptions {
  readonly job: Job;
  resolve(result: JobResult | undefined): void;
  reject(error: unknown): void;
}

export class PoolRunner implements StoppableRunner {
  readonly #limits: Pick<Job, "seconds" | "bytes">;
  readonly #usage: PoolUsage;
  /** The most jobs that run at once, including one on the main thread. */
  readonly #size: number;
  /** Jobs begin on the main thread until this time, and on worker threads after it. */
  readonly #mainThreadUntil: number;
  readonly #waiting = new Set<PoolEntry>();
  readonly #running = new Map<JobThread, PoolEntry>();
  readonly #idle: JobThread[] = [];
  #mainThread: "idle" | "busy" | "free" = "idle";
  #resultsWhileBlocked: JobResult[] = [];
  #isStopped = false;

  constructor({ jobs = availableParallelism(), timeLimit, memory }: PoolOptions, usage: PoolUsage = {}) {
    this.#limits = { seconds: timeLimit, bytes: memory && memory * MEGABYTE };
    this.#usage = usage;
    this.#size = Math.max(1, Math.min(jobs, usage.jobCount ?? jobs));
    const mainThreadMs = this.#size > 1 ? MAIN_THREAD_MS : Number.POSITIVE_INFINITY;
    this.#mainThreadUntil = usage.keepsMainThreadFree ? 0 : now() + mainThreadMs;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  run<Name extends Task>(job: Job<Name>, options: JobOptions = {}): Promise<JobResult<Name> | undefined> {
    const { signal } = options;
    if (this.#isStopped || signal?.aborted) return Promise.resolve(undefined);
    let discard: () => void;
    const result = new Promise<JobResult | undefined>((resolve, reject) => {
      const entry = { ...options, job: { ...this.#limits, ...job }, resolve, reject };
      discard = () => void this.#discard(entry);
      signal?.addEventListener("abort", discard);
      this.#waiting.add(entry);
      this.#dispatch();
    });
    return result.finally(() => signal?.removeEventListener("abort", discard)) as Promise<JobResult<Name> | undefined>;
  }

  stop(): void {
    this.#isStopped = true;
    for (const entry of this.#waiting) entry.resolve(undefined);
    this.#waiting.clear();
    for (const thread of this.#running.keys()) thread.stop();
  }

  async close(): Promise<void> {
    this.stop();
    await Promise.all([
      ...[...this.#running.values()].map((entry) => this.#discard(entry)),
      ...this.#idle.splice(0).map((thread) => thread.terminate()),
    ]);
  }

  /** Starts as many of the waiting jobs as there is room for. */
  #dispatch(): void {
    if (now() < this.#mainThreadUntil) {
      if (this.#mainThread === "idle" && this.#waiting.size > 0) void this.#runNextOnMainThread();
      return;
    }
    if (this.#mainThread === "idle") {
      this.#mainThread = "free";
      this.#usage.onMainThreadFree?.();
    }
    const threadCount = this.#size - (this.#mainThread === "busy" ? 1 : 0);
    for (const entry of this.#waiting) {
      if (this.#running.size >= threadCount) break;
      this.#waiting.delete(entry);
      this.#runOnThread(entry);
    }
  }

  async #runNextOnMainThread(): Promise<void> {
    const [entry] = this.#waiting;
    this.#waiting.delete(entry);
    this.#mainThread = "busy";
    // The caller gets to print the previous result, and to notice a closed pipe, before the next search blocks it.
    await yieldToEventLoop();
    const longFrom = now() + LONG_SEARCH_MS;
    const isOver = () => {
      for (const thread of [...this.#running.keys()]) thread.poll();
      this.#dispatch();
      if (now() > longFrom) this.#usage.whileBlocked?.(this.#resultsWhileBlocked);
      return this.#isStopped || entry.signal?.aborted === true;
    };
    try {
      const { job, onProgress, onSplit, signal } = entry;
      const result = isOver()
        ? undefined
        : await runJob(await loadPuzzle(job.puzzle), job, { now, isOver, onProgress, onSplit });
      entry.resolve(signal?.aborted ? undefined : result);
    } catch (error) {
      entry.reject(error);
    }
    this.#resultsWhileBlocked = [];
    this.#mainThread = "idle";
    this.#dispatch();
  }

  #runOnThread(entry: PoolEntry): void {
    const thread = this.#idle.pop() ?? this.#usage.startThread?.() ?? new JobThread();
    this.#running.set(thread, entry);
    thread.run(entry.job, {
      onMessage: (message) => deliverMessage(message, entry),
      onResult: (result) => {
        this.#running.delete(thread);
        this.#idle.push(thread);
        if (this.#mainThread === "busy") this.#resultsWhileBlocked.push(result);
        entry.resolve(result);
        this.#dispatch();
      },
      onError: (error) => {
        entry.reject(error);
        void this.#discard(entry);
      },
    });
  }

  /**
   * Discards a job, so that it resolves to undefined. If it runs on a worker thread, that thread is ended, and a new
   * one is started when needed.
   */
  async #discard(entry: PoolEntry): Promise<void> {
    entry.resolve(undefined);
    this.#waiting.delete(entry);
    const [thread] = [...this.#running].find(([, running]) => running === entry) ?? [];
    if (!thread) return;
    this.#running.delete(thread);
    await thread.terminate();
    this.#dispatch();
  }
}
