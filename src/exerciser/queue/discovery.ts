// Where runs and workers find each other. Redis may lose all of it at any time, so each pins its note again and again.
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type * as z from "zod/mini";
import { KEY_LIFETIME_MS } from "./expiry.ts";
import { runNote, workerNote } from "./heartbeats.ts";
import { noteIn } from "./messages.ts";

export const PREFIX = "fivefold";

/** How often a note is pinned. */
export const BEAT_MS = 500;
/** One that has not been for this long is taken for dead. */
export const SILENCE_MS = 6000;

/** Stores a note and lists its id in one step. The list outlasts the note, so that a reader finds what to clear up. */
const PIN = `
redis.call("SET", KEYS[1], ARGV[2], "PX", ${SILENCE_MS})
redis.call("SADD", KEYS[2], ARGV[1])
redis.call("PEXPIRE", KEYS[2], ${KEY_LIFETIME_MS})`;

class Board<Note> {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #schema: z.ZodMiniType<Note>;
  readonly #clearUp: (id: string) => Promise<void>;

  constructor(redis: Redis, name: string, schema: z.ZodMiniType<Note>, clearUp = async (_id: string) => {}) {
    this.#redis = redis;
    this.#key = `${PREFIX}:${name}`;
    this.#schema = schema;
    this.#clearUp = clearUp;
  }

  async pin(id: string, note: Note): Promise<void> {
    await this.#redis.eval(PIN, 2, `${this.#key}:${id}`, this.#key, id, JSON.stringify(note));
  }

  async unpin(id: string): Promise<void> {
    await this.#redis.del(`${this.#key}:${id}`);
    await this.#clearUp(id);
    await this.#redis.srem(this.#key, id);
  }

  /** The notes of the living, by their ids. Whoever reads clears up after the dead. */
  async read(): Promise<Map<string, Note>> {
    const ids = await this.#redis.smembers(this.#key);
    const texts = ids.length > 0 ? await this.#redis.mget(ids.map((id) => `${this.#key}:${id}`)) : [];
    const notes = new Map<string, Note>();
    for (const [index, text] of texts.entries()) {
      const note = text === null ? await this.unpin(ids[index]) : noteIn(this.#schema, text);
      if (note) notes.set(ids[index], note);
    }
    return notes;
  }
}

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

async function dropQueue(redis: Redis, run: string): Promise<void> {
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

export const boardsAt = (redis: Redis) => ({
  runs: new Board(redis, "runs", runNote, (run) => dropQueue(redis, run)),
  workers: new Board(redis, "workers", workerNote),
});
