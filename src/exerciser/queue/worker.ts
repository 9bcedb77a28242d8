// A worker's end of the queue: it serves one run at a time, the oldest that it can.
import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as wait } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import { FailureToStart } from "../bots/contestants.ts";
import { type Connection, connect, hangUp, refuseReply, type Warn } from "./connection.ts";
import { answersKey, BEAT_MS, boardsAt, endedKey, PREFIX, SILENCE_MS } from "./discovery.ts";
import { KEY_LIFETIME_MS } from "./expiry.ts";
import { objection, type RunNote, VERSION, type WorkerNote } from "./heartbeats.ts";
import { type Equipment, type Trade, tradeFor } from "./job-handlers.ts";

/** After this long a batch is handed back with what is done of it, so a kill loses little and slow items are shared. */
const SLICE_MS = 1000;
/** A batch that has outlived so many workers is probably what kills them. */
const MOST_DEATHS = 5;

/** A silent coordinator may only be asleep, or finding Redis again. For so many beats its searches go on. */
const PATIENT_BEATS = 120;
/** Fewer, when another run is waiting. */
const HASTY_BEATS = 4;

/** The work on one run. */
class Shift {
  readonly run: string;
  /** Set when a bot does not start, after which the shift does nothing more. */
  failure: FailureToStart | undefined;
  /** For how many beats the run's note has been missing. */
  silence = 0;
  readonly #trade: Trade;
  readonly #worker: Worker;

  constructor({ redis }: Connection, run: string, trade: Trade, lanes: number) {
    this.run = run;
    this.#trade = trade;
    const answer = async ({ id = "", data }: Job) => {
      const answers = JSON.stringify(await this.#doBatch(data));
      await redis.multi().hset(answersKey(run), id, answers).pexpire(answersKey(run), KEY_LIFETIME_MS).exec();
    };
    this.#worker = new Worker(run, answer, {
      connection: redis,
      prefix: PREFIX,
      concurrency: lanes,
      lockDuration: SILENCE_MS,
      lockRenewTime: 4 * BEAT_MS,
      stalledInterval: 2 * BEAT_MS,
      maxStalledCount: MOST_DEATHS,
      drainDelay: 1,
    });
    // A lost connection is told of elsewhere, and a lost batch is sent again.
    this.#worker.on("error", () => undefined);
  }

  /** Batches under way are handed back with what is done of them. */
  async end(isRunOver: boolean): Promise<void> {
    await Promise.all([this.#worker.close(isRunOver), this.#trade.stop(isRunOver)]);
  }

  async #doBatch(items: readonly unknown[]): Promise<unknown[]> {
    const answers: unknown[] = [];
    const end = performance.now() + SLICE_MS;
    try {
      for (const item of items) {
        const answer = await this.#trade.do(item);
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

/** Serves runs until the signal. */
export async function work(address: string, equipment: Equipment, signal: AbortSignal, warn: Warn): Promise<void> {
  const connection = await connect(address, warn);
  const boards = boardsAt(connection.redis);
  const id = randomBytes(8).toString("hex");
  const { lanes } = equipment;
  const name = `worker ${process.pid} on ${hostname()}`;
  const note: WorkerNote = { version: VERSION, bots: [...equipment.bots.keys()], name, lanes, failed: [] };
  const refused = new Set<string>();
  let shift: Shift | undefined;

  function accepts([run, about]: [string, RunNote]): boolean {
    const reason = objection(note, run, about);
    if (reason && !refused.has(run)) warn(`refusing a run: ${reason}`);
    if (reason) refused.add(run);
    return reason === undefined;
  }

  /** Ends a shift if there is cause, and says whether there was. */
  async function leaves(present: Shift, runs: ReadonlyMap<string, RunNote>, patience: number): Promise<boolean> {
    const { run, failure } = present;
    if (failure) {
      for (const line of failure.lines) warn(line);
      note.failed = [...note.failed.filter((other) => runs.has(other)), run];
      refused.add(run);
      await present.end(false);
      return true;
    }
    present.silence = runs.has(run) ? 0 : present.silence + 1;
    const hasEnded = present.silence > 0 && (await connection.redis.exists(endedKey(run))) > 0;
    if (!hasEnded && present.silence < patience) return false;
    warn(hasEnded ? "the run has ended" : "the run's coordinator has gone");
    await present.end(true);
    // The last of this shift's doings may have come after the run was cleared away.
    await boards.runs.unpin(run);
    return true;
  }

  async function beat(): Promise<void> {
    const runs = await boards.runs.read();
    const oldest = () => [...runs].filter(accepts).sort(([, a], [, b]) => a.since - b.since)[0];
    if (shift && (await leaves(shift, runs, oldest() ? HASTY_BEATS : PATIENT_BEATS))) shift = undefined;
    const next = oldest();
    if (!shift && next) {
      const trade = await tradeFor(next[1], equipment);
      if (signal.aborted) return;
      warn(`working on ${trade.description}`);
      shift = new Shift(connection, next[0], trade, lanes);
    }
    await boards.workers.pin(id, { ...note, run: shift?.run });
  }

  async function serve(): Promise<void> {
    for (; !signal.aborted; await wait(BEAT_MS)) await beat();
  }

  warn(`${name} is listening at ${connection.place}`);
  try {
    // While Redis is away a beat does not return, and a signal must still be heeded.
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await Promise.race([serve(), stopped]).catch((error) => refuseReply(error, connection));
  } finally {
    await hangUp(connection, () => Promise.all([shift?.end(false), boards.workers.unpin(id)]));
  }
}
