// The keys that a run has in Redis: its BullMQ queue, its answers, and the mark that it has ended.
import { Queue } from "bullmq";
import type { Redis } from "ioredis";

export const PREFIX = "fivefold";

/** Opens a run's queue. Each run has its own, so a worker never takes a batch that it cannot do. */
export function queueOf(redis: Redis, run: string): Queue {
  // The connection reports its own errors.
  return new Queue(run, { connection: redis, prefix: PREFIX, skipMetasUpdate: true }).on("error", () => undefined);
}

/**
 * The key of a hash of answers by batch id. It is separate from BullMQ's jobs, so that a batch can still be answered
 * after Redis has lost its job.
 */
export const answersKey = (run: string): string => `${PREFIX}:${run}:answers`;

/** The key that a coordinator sets when it ends. It lets workers tell a finished run from one that is only silent. */
export const endedKey = (run: string): string => `${PREFIX}:ended:${run}`;

/**
 * Lists the keys of a queue and of the given jobs, for renewal. It leaves out the key whose expiry times BullMQ's check
 * for stalled jobs.
 */
export function queueKeys(queue: Queue, jobIds: Iterable<string>): string[] {
  const { "stalled-check": _, ...keys } = queue.keys;
  return [...Object.values(keys), ...Array.from(jobIds, (id) => queue.toKey(id))];
}

export async function dropQueue(redis: Redis, run: string): Promise<void> {
  const queue = queueOf(redis, run);
  try {
    await queue.obliterate({ force: true });
  } catch (error) {
    // BullMQ pauses a queue and then removes it. In between, another process may have removed it, pause and all.
    if (!String(error).includes("non-paused queue")) throw error;
  } finally {
    await queue.close();
  }
  await redis.del(answersKey(run));
}
