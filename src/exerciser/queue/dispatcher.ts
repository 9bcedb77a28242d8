import { randomBytes } from "node:crypto";
import { setTimeout as wait } from "node:timers/promises";
import type { Queue } from "bullmq";
import { throwInputError } from "../../core/util/result.ts";
import { type Connection, connect, hangUp, refuseReply, type Warn } from "./connection.ts";
import { answersKey, BEAT_MS, boardsAt, endedKey, queueKeys, queueOf } from "./discovery.ts";
import { KEY_LIFETIME_MS, renewKeys } from "./expiry.ts";
import { type RunNote, VERSION } from "./heartbeats.ts";
import { answersIn } from "./messages.ts";
import { WorkerRegistry } from "./worker-registry.ts";

/** Each lane has a batch in reserve, so a slow poll leaves none idle. */
const POLL_MS = 100;
const LARGEST_BATCH = 200;
/** One being done, and one ready for when it is. */
const BATCHES_A_LANE = 2;

interface Errand {
  readonly item: unknown;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * A coordinator's end of the queue. What is still to do is known here, and Redis only carries it: a batch that Redis has
 * lost is sent again, and an answer that comes twice is heard once.
 */
export class Dispatcher {
  readonly #id = `run-${randomBytes(8).toString("hex")}`;
  readonly #connection: Connection;
  readonly #boards: ReturnType<typeof boardsAt>;
  readonly #queue: Queue;
  readonly #note: RunNote;
  readonly #roll: WorkerRegistry;
  readonly #waiting: Errand[] = [];
  readonly #sent = new Map<string, Errand[]>();
  #batches = 0;
  /** Follows what workers get through in their slice of time. */
  #batchSize = 1;
  #hasHeard = false;
  #onRoom: (() => void) | undefined;
  #failure: unknown;
  #stopping: Promise<void> | undefined;

  private constructor(connection: Connection, note: RunNote, warn: Warn) {
    this.#connection = connection;
    this.#boards = boardsAt(connection.redis);
    this.#queue = queueOf(connection.redis, this.#id);
    this.#note = note;
    this.#roll = new WorkerRegistry(this.#id, note, connection.place, warn);
    this.#coordinate()
      .catch((error) => refuseReply(error, connection))
      .catch((error) => {
        if (!this.isStopped) this.#failure = error;
        this.stop();
      });
  }

  static async open(address: string, bots: readonly string[], terms: unknown, warn: Warn): Promise<Dispatcher> {
    const note = { version: VERSION, bots: [...bots], since: Date.now(), terms };
    return new Dispatcher(await connect(address, warn), note, warn);
  }

  get isStopped(): boolean {
    return this.#stopping !== undefined;
  }

  /** A worker's answer; nothing if the dispatcher is stopped first. */
  do(item: unknown, signal?: AbortSignal): Promise<unknown> {
    let discard: () => void;
    return new Promise((resolve, reject) => {
      const errand = { item, resolve, reject };
      // An item that a worker already has cannot be called back, so its answer is ignored.
      discard = () => {
        resolve(undefined);
        if (this.#waiting.includes(errand)) this.#waiting.splice(this.#waiting.indexOf(errand), 1);
      };
      signal?.addEventListener("abort", discard);
      this.#waiting.push(errand);
      if (this.isStopped) this.#abandon();
    }).finally(() => signal?.removeEventListener("abort", discard));
  }

  /** Waits until more items are of use, so that a run of millions need not be held at once. */
  async untilRoom(): Promise<void> {
    while (!this.isStopped && this.#waiting.length > LARGEST_BATCH * this.#batchesWanted) {
      await new Promise<void>((resolve) => {
        this.#onRoom = resolve;
      });
    }
  }

  stop(): Promise<void> {
    this.#stopping ??= hangUp(this.#connection, async () => {
      await this.#connection.redis.set(endedKey(this.#id), 1, "PX", KEY_LIFETIME_MS);
      await this.#boards.runs.unpin(this.#id);
    });
    this.#abandon();
    return this.#stopping;
  }

  get #batchesWanted(): number {
    return BATCHES_A_LANE * Math.max(1, this.#roll.lanes);
  }

  #abandon(): void {
    for (const { resolve, reject } of [...this.#sent.values(), this.#waiting.splice(0)].flat()) {
      if (this.#failure) reject(this.#failure);
      else resolve(undefined);
    }
    this.#sent.clear();
    this.#onRoom?.();
  }

  async #coordinate(): Promise<void> {
    for (let nextBeat = 0; !this.isStopped; await wait(POLL_MS)) {
      const isBeat = performance.now() > nextBeat;
      if (isBeat) {
        await this.#callRoll();
        await renewKeys(this.#connection.redis, queueKeys(this.#queue, this.#sent.keys()));
        nextBeat = performance.now() + BEAT_MS;
      }
      // A worker answers before its job ends. So a batch whose job is gone now, and that has no answer next, is lost.
      const gone = isBeat ? await this.#sweep() : [];
      await this.#collect();
      await this.#send([...gone.filter((id) => this.#sent.has(id)), ...this.#newBatches()]);
      this.#onRoom?.();
    }
  }

  async #callRoll(): Promise<void> {
    await this.#boards.runs.pin(this.#id, this.#note);
    this.#roll.call(await this.#boards.workers.read());
    if (this.#roll.isHopeless && !this.#hasHeard)
      throwInputError("no worker could start the bots; a worker's own output says why");
  }

  /** Removes the jobs that have ended, and gives the batches under way that have no job. */
  async #sweep(): Promise<string[]> {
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
      // Towards the end they shrink, so that the lanes finish together.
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

  async #collect(): Promise<void> {
    const { redis } = this.#connection;
    const answered = await redis.hgetall(answersKey(this.#id));
    for (const [id, answers] of Object.entries(answered)) {
      const errands = this.#sent.get(id);
      if (errands) this.#hear(errands, answersIn(answers, errands.length));
      this.#sent.delete(id);
      await redis.hdel(answersKey(this.#id), id);
    }
  }

  /** A worker answers the first items of a batch: as many as it had time for. */
  #hear(errands: readonly Errand[], answers: readonly unknown[]): void {
    this.#hasHeard ||= answers.length > 0;
    for (const [index, answer] of answers.entries()) errands[index].resolve(answer);
    this.#waiting.unshift(...errands.slice(answers.length));
    const isWhole = answers.length === errands.length;
    this.#batchSize = isWhole ? Math.min(LARGEST_BATCH, 2 * this.#batchSize) : Math.max(1, answers.length);
  }
}
