import { Queue } from "bullmq";
import type { Redis } from "ioredis";

export const PREFIX = "fivefold";

/** Each run has a queue of its own, so a worker never takes a batch that it cannot do. */
export function queueOf(redis: Redis, run: string): Queue {
  // The connection tells of its own troubles.
  return new Queue(run, { connection: redis, prefix: PREFIX, skipMetasUpdate: true }).on("error", () => undefined);
}

/** A hash of answers by batch. They go apart from BullMQ's jobs, so that a job which Redis has lost still gets one. */
export const answersKey = (run: string): string => `${PREFIX}:${run}:answers`;

/** Set for a while by a coordinator that has finished, as against one that has only fallen silent. */
export const endedKey = (run: string): string => `${PREFIX}:ended:${run}`;

/** The keys of a queue and of some of its jobs. BullMQ times the check for stalled jobs by a key's expiry, so that key is left out. */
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
