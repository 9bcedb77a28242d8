import { type Job, Worker } from "bullmq";
import { FailureToStart } from "../bots/contestants.ts";
import type { RedisConnection } from "./connection.ts";
import { HEARTBEAT_MS, HEARTBEAT_TIMEOUT_MS } from "./discovery.ts";
import { KEY_LIFETIME_MS } from "./expiry.ts";
import type { JobHandler } from "./job-handlers.ts";
import { answersKey, PREFIX } from "./redis-keys.ts";

/** After this long a batch is handed back with what is done of it, so a kill loses little and slow items are shared. */
const SLICE_MS = 1000;

/** A batch that has outlived so many workers is probably what kills them. */
const MAX_STALLS = 5;

/** The work on one run. */
export class BatchConsumer {
  readonly run: string;
  /** Set when a bot does not start, after which the shift does nothing more. */
  failure: FailureToStart | undefined;
  /** For how many beats the run's note has been missing. */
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
    // A lost connection is told of elsewhere, and a lost batch is sent again.
    this.#worker.on("error", () => undefined);
  }

  /** Batches under way are handed back with what is done of them. */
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
      if (!(error instanceof FailureToStart)) throw error;
      this.failure ??= error;
      this.#worker.pause(true);
    }
    return answers;
  }
}
