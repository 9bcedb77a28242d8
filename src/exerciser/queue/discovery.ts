// Lets coordinators and workers find each other. Each of them publishes a heartbeat in Redis, which expires after a few
// seconds. The whole heartbeat is published every time, because Redis may lose its data at any moment.

import type { Redis } from "ioredis";
import type * as z from "zod/mini";
import { KEY_LIFETIME_MS } from "./expiry.ts";
import { runHeartbeatSchema, workerHeartbeatSchema } from "./heartbeats.ts";
import { parseMessage } from "./messages.ts";
import { dropQueue, PREFIX } from "./redis-keys.ts";

/** The time between two heartbeats of a run or a worker. */
export const HEARTBEAT_MS = 500;
/** A run or worker that has sent no heartbeat for this long counts as dead. */
export const HEARTBEAT_TIMEOUT_MS = 6000;

/**
 * A Lua script that stores a heartbeat and adds its id to a set, in one step. The set outlasts the heartbeat, so that a
 * reader can find the ids whose keys it has to clean up.
 */
const PUBLISH = `
redis.call("SET", KEYS[1], ARGV[2], "PX", ${HEARTBEAT_TIMEOUT_MS})
redis.call("SADD", KEYS[2], ARGV[1])
redis.call("PEXPIRE", KEYS[2], ${KEY_LIFETIME_MS})`;

/** The heartbeats of all runs, or of all workers. `cleanUp` removes any other keys of an id. */
class HeartbeatStore<Heartbeat> {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #schema: z.ZodMiniType<Heartbeat>;
  readonly #cleanUp: (id: string) => Promise<void>;

  constructor(redis: Redis, name: string, schema: z.ZodMiniType<Heartbeat>, cleanUp = async (_id: string) => {}) {
    this.#redis = redis;
    this.#key = `${PREFIX}:${name}`;
    this.#schema = schema;
    this.#cleanUp = cleanUp;
  }

  async publish(id: string, heartbeat: Heartbeat): Promise<void> {
    await this.#redis.eval(PUBLISH, 2, `${this.#key}:${id}`, this.#key, id, JSON.stringify(heartbeat));
  }

  async remove(id: string): Promise<void> {
    await this.#redis.del(`${this.#key}:${id}`);
    await this.#cleanUp(id);
    await this.#redis.srem(this.#key, id);
  }

  /** Returns the current heartbeats by id. It also removes the keys of those that have expired. */
  async read(): Promise<Map<string, Heartbeat>> {
    const ids = await this.#redis.smembers(this.#key);
    const texts = ids.length > 0 ? await this.#redis.mget(ids.map((id) => `${this.#key}:${id}`)) : [];
    const heartbeats = new Map<string, Heartbeat>();
    for (const [index, text] of texts.entries()) {
      const heartbeat = text === null ? await this.remove(ids[index]) : parseMessage(this.#schema, text);
      if (heartbeat) heartbeats.set(ids[index], heartbeat);
    }
    return heartbeats;
  }
}

export const heartbeatStores = (redis: Redis) => ({
  runs: new HeartbeatStore(redis, "runs", runHeartbeatSchema, (run) => dropQueue(redis, run)),
  workers: new HeartbeatStore(redis, "workers", workerHeartbeatSchema),
});
