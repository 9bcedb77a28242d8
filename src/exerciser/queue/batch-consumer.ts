// A worker's work on one run. It takes batches of items from the run's BullMQ queue, passes each item to the run's job
// handler, and stores the answers in Redis.
import { type Job, Worker } from "bullmq";
import { BotStartError } from "../bots/bot.ts";
import type { RedisConnection } from "./connection.ts";
import { HEARTBEAT_MS, HEARTBEAT_TIMEOUT_MS } from "./discovery.ts";
import { KEY_LIFETIME_MS } from "./expiry.ts";
import type { JobHandler } from "./job-handlers.ts";
import { answersKey, PREFIX } from "./redis-keys.ts";

/**
 * The length of a time slice. After it, a batch is returned with the answers so far. So little is lost if the worker is
 * killed, and slow items are spread over the workers.
 */
const SLICE_MS = 1000;

/** A batch fails when this many workers have died on it, because it is probably what kills them. */
const MAX_STALLS = 5;

export class BatchConsumer {
  readonly run: string;
  /** Is set when a bot does not start. The consumer then takes no more batches. */
  failure: BotStartError | undefined;
  /** How many times in a row the run's heartbeat has been missing. */
  missedHeartbeats = 0;
  readonly #handler: JobHandler;
  readonly #worker: Worker;

  constructor({ redis }: RedisConnection, run: string, handler: JobHandler, concurrency: number) {
    this.run = run;
    this.#handler = handler;
    const answer = async ({ id = "", data }: Job) => {
      const answers = JSON.stringify(await this.#handleBatch(data));
      await redis.multi().hset(answersKey(run), id, answers).pexpire(answersKey(run), KEY_LIFETIME_MS).exec();
    };
    this.#worker = new Worker(run, answer, {
      connection: redis,
      prefix: PREFIX,
      concurrency,
      lockDuration: HEARTBEAT_TIMEOUT_MS,
      lockRenewTime: 4 * HEARTBEAT_MS,
      stalledInterval: 2 * HEARTBEAT_MS,
      maxStalledCount: MAX_STALLS,
      drainDelay: 1,
    });
    // The connection reports its own errors, and the coordinator sends a lost batch again.
    this.#worker.on("error", () => undefined);
  }

  /** Stops the work. Unless the run is over, the batches in progress are returned with their answers so far. */
  async end(isRunOver: boolean): Promise<void> {
    await Promise.all([this.#worker.close(isRunOver), this.#handler.stop(isRunOver)]);
  }

  async #handleBatch(items: readonly unknown[]): Promise<unknown[]> {
    const answers: unknown[] = [];
    const end = performance.now() + SLICE_MS;
    try {
      for (const item of items) {
        const answer = await this.#handler.handle(item);
        if (answer === undefined) break;
        answers.push(answer);
        if (performance.now() > end) break;
      }
    } catch (error) {
      if (!(error instanceof BotStartError)) throw error;
      this.failure ??= error;
      this.#worker.pause(true);
    }
    return answers;
  }
}
