// The coordinator's end of the queue. It sends items to the workers in batches, and polls Redis for the answers. Only
// the coordinator knows what is still to be done, and Redis merely carries it. So a batch that Redis has lost is sent
// again, and an answer that arrives twice is used once.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import { throwInputError } from "../../core/util/result.ts";
import { connect, disconnect, type RedisConnection, throwReplyError, type Warn } from "./connection.ts";
import { HEARTBEAT_MS, heartbeatStores } from "./discovery.ts";
import { KEY_LIFETIME_MS, renewKeys } from "./expiry.ts";
import { type RunHeartbeat, VERSION } from "./heartbeats.ts";
import { parseAnswers } from "./messages.ts";
import { answersKey, endedKey, queueKeys, queueOf } from "./redis-keys.ts";
import { WorkerRegistry } from "./worker-registry.ts";

/** The time between polls. Workers have batches in reserve, so this delay does not leave them idle. */
const POLL_MS = 100;
const MAX_BATCH_SIZE = 200;
/** For each item that the workers can do at one time, one batch is in progress and another is ready. */
const BATCHES_PER_SLOT = 2;

interface PendingItem {
  readonly item: unknown;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

export class QueueDispatcher {
  readonly #id = `run-${randomBytes(8).toString("hex")}`;
  readonly #connection: RedisConnection;
  readonly #heartbeats: ReturnType<typeof heartbeatStores>;
  readonly #queue: Queue;
  readonly #heartbeat: RunHeartbeat;
  readonly #workers: WorkerRegistry;
  readonly #waiting: PendingItem[] = [];
  readonly #sent = new Map<string, PendingItem[]>();
  #batches = 0;
  /** Adapts to the number of items that a worker finishes in one time slice. */
  #batchSize = 1;
  #hasAnswers = false;
  #onCapacity: (() => void) | undefined;
  #failure: unknown;
  #stopping: Promise<void> | undefined;

  private constructor(connection: RedisConnection, heartbeat: RunHeartbeat, warn: Warn) {
    this.#connection = connection;
    this.#heartbeats = heartbeatStores(connection.redis);
    this.#queue = queueOf(connection.redis, this.#id);
    this.#heartbeat = heartbeat;
    this.#workers = new WorkerRegistry(this.#id, heartbeat, connection.publicAddress, warn);
    this.#coordinate()
      .catch((error) => throwReplyError(error, connection))
      .catch((error) => {
        if (!this.isStopped) this.#failure = error;
        this.stop();
      });
  }

  static async open(address: string, bots: readonly string[], terms: unknown, warn: Warn): Promise<QueueDispatcher> {
    const heartbeat = { version: VERSION, bots: [...bots], since: Date.now(), terms };
    return new QueueDispatcher(await connect(address, warn), heartbeat, warn);
  }

  get isStopped(): boolean {
    return this.#stopping !== undefined;
  }

  /**
   * Submits an item, and returns a worker's answer. It returns undefined if the dispatcher is stopped or the signal is
   * aborted first.
   */
  submit(item: unknown, signal?: AbortSignal): Promise<unknown> {
    let discard: () => void;
    return new Promise((resolve, reject) => {
      const pending = { item, resolve, reject };
      // An item that a worker already has cannot be withdrawn, so its answer is ignored.
      discard = () => {
        resolve(undefined);
        if (this.#waiting.includes(pending)) this.#waiting.splice(this.#waiting.indexOf(pending), 1);
      };
      signal?.addEventListener("abort", discard);
      this.#waiting.push(pending);
      if (this.isStopped) this.#endPendingItems();
    }).finally(() => signal?.removeEventListener("abort", discard));
  }

  /**
   * Waits until the backlog is small enough for more items, so that a run of millions of games is never all in memory.
   */
  async waitForCapacity(): Promise<void> {
    while (!this.isStopped && this.#waiting.length > MAX_BATCH_SIZE * this.#batchesWanted) {
      await new Promise<void>((resolve) => {
        this.#onCapacity = resolve;
      });
    }
  }

  stop(): Promise<void> {
    this.#stopping ??= disconnect(this.#connection, async () => {
      await this.#connection.redis.set(endedKey(this.#id), 1, "PX", KEY_LIFETIME_MS);
      await this.#heartbeats.runs.remove(this.#id);
    });
    this.#endPendingItems();
    return this.#stopping;
  }

  get #batchesWanted(): number {
    return BATCHES_PER_SLOT * Math.max(1, this.#workers.concurrency);
  }

  #endPendingItems(): void {
    for (const { resolve, reject } of [...this.#sent.values(), this.#waiting.splice(0)].flat()) {
      if (this.#failure) reject(this.#failure);
      else resolve(undefined);
    }
    this.#sent.clear();
    this.#onCapacity?.();
  }

  async #coordinate(): Promise<void> {
    for (let nextHeartbeat = 0; !this.isStopped; await sleep(POLL_MS)) {
      const isHeartbeatDue = performance.now() > nextHeartbeat;
      if (isHeartbeatDue) {
        await this.#exchangeHeartbeats();
        await renewKeys(this.#connection.redis, queueKeys(this.#queue, this.#sent.keys()));
        nextHeartbeat = performance.now() + HEARTBEAT_MS;
      }
      // A worker stores its answer before its job ends. So a batch is lost if its job is gone now and the next step
      // finds no answer to it.
      const gone = isHeartbeatDue ? await this.#findLostBatches() : [];
      await this.#collectAnswers();
      await this.#send([...gone.filter((id) => this.#sent.has(id)), ...this.#newBatches()]);
      this.#onCapacity?.();
    }
  }

  async #exchangeHeartbeats(): Promise<void> {
    await this.#heartbeats.runs.publish(this.#id, this.#heartbeat);
    this.#workers.update(await this.#heartbeats.workers.read());
    if (this.#workers.haveAllFailed && !this.#hasAnswers)
      throwInputError("no worker could start the bots; a worker's own output says why");
  }

  /** Removes the jobs that have ended, and returns the ids of the unanswered batches that no longer have a job. */
  async #findLostBatches(): Promise<string[]> {
    const { redis } = this.#connection;
    for (const { id = "", failedReason } of (await this.#queue.getJobs(["completed", "failed"])).filter(Boolean)) {
      if (failedReason && this.#sent.has(id) && !(await redis.hexists(answersKey(this.#id), id)))
        throwInputError(`a worker failed: ${failedReason}`);
      await this.#queue.remove(id);
    }
    const ids = [...this.#sent.keys()];
    const jobs = await Promise.all(ids.map((id) => redis.exists(this.#queue.toKey(id))));
    return ids.filter((_, index) => jobs[index] === 0);
  }

  #newBatches(): string[] {
    const ids: string[] = [];
    while (this.#waiting.length > 0 && this.#sent.size < this.#batchesWanted) {
      // Batches get smaller towards the end of the run, so that the workers finish together.
      const size = Math.min(this.#batchSize, Math.ceil(this.#waiting.length / this.#batchesWanted));
      const id = `batch-${++this.#batches}`;
      this.#sent.set(id, this.#waiting.splice(0, size));
      ids.push(id);
    }
    return ids;
  }

  async #send(ids: readonly string[]): Promise<void> {
    if (ids.length === 0 || this.isStopped) return;
    const jobFor = (jobId: string) => ({
      name: "batch",
      data: this.#sent.get(jobId)?.map(({ item }) => item),
      opts: { jobId },
    });
    await this.#queue.addBulk(ids.map(jobFor));
  }

  async #collectAnswers(): Promise<void> {
    const { redis } = this.#connection;
    const answered = await redis.hgetall(answersKey(this.#id));
    for (const [id, answers] of Object.entries(answered)) {
      const batch = this.#sent.get(id);
      if (batch) this.#resolveBatch(batch, parseAnswers(answers, batch.length));
      this.#sent.delete(id);
      await redis.hdel(answersKey(this.#id), id);
    }
  }

  /**
   * A worker answers as many of a batch's first items as it has time for. The others go back to the front of the
   * backlog.
   */
  #resolveBatch(batch: readonly PendingItem[], answers: readonly unknown[]): void {
    this.#hasAnswers ||= answers.length > 0;
    for (const [index, answer] of answers.entries()) batch[index].resolve(answer);
    this.#waiting.unshift(...batch.slice(answers.length));
    const isWhole = answers.length === batch.length;
    this.#batchSize = isWhole ? Math.min(MAX_BATCH_SIZE, 2 * this.#batchSize) : Math.max(1, answers.length);
  }
}
