// Opens the job runner of `solve` and `optimise`, which is a queue or a pool of threads, and makes Ctrl+C stop it.
import { type PoolOptions, PoolRunner, type PoolUsage } from "../../../jobs/node/pool.ts";
import { ShardedPoolRunner } from "../../../jobs/node/sharded-pool.ts";
import { watchForSigint } from "../../../jobs/node/sigint-watcher.ts";
import type { SearchLimits, StoppableRunner } from "../../../jobs/stoppable-runner.ts";
import { warn } from "../../io/output.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { loadQueue } from "../../options/queue.ts";

/** The runner of a queue keeps a journal of its results, which is deleted when they have been delivered. */
type SolveRunner = StoppableRunner & { deleteJournal?(): void };

export async function openQueueRunner(address: string, limits: SearchLimits, identity: unknown): Promise<SolveRunner> {
  const [{ QueueRunner }, { userPath }] = await Promise.all([
    loadQueue(),
    import("../../../store/backends/disk/user-paths.ts"),
  ]);
  const queue = await QueueRunner.open(address, limits, identity, userPath("cache", "queue"), warn);
  onStopSignal(() => queue.stop());
  return queue;
}

/**
 * Creates a pool that a signal stops. While a search blocks the main thread, only SIGINT can do that, and SIGTERM and
 * SIGHUP end the process at once. So a run that has a file to write must keep the main thread free. `threadCount`
 * is the number of threads for each level.
 */
export function openPoolRunner(options: PoolOptions, threadCount: number, usage: PoolUsage): SolveRunner {
  let checkForSigint: (() => void) | undefined;
  const stoppingUsage: PoolUsage = {
    ...usage,
    whileBlocked(results) {
      checkForSigint ??= watchForSigint(() => pool.stop());
      checkForSigint();
      usage.whileBlocked?.(results);
    },
    onMainThreadFree: () => onStopSignal(() => pool.stop()),
  };
  const pool: StoppableRunner =
    threadCount > 1
      ? new ShardedPoolRunner(options, threadCount, stoppingUsage)
      : new PoolRunner(options, stoppingUsage);
  return pool;
}
