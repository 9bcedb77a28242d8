// The worker's end of the queue. It reads the runs' heartbeats and publishes its own at regular intervals. It serves
// one run at a time: the oldest of those that it is able to serve.

import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BatchConsumer } from "./batch-consumer.ts";
import { connect, disconnect, throwReplyError, type Warn } from "./connection.ts";
import { HEARTBEAT_MS, heartbeatStores } from "./discovery.ts";
import { type RunHeartbeat, refusalReason, VERSION, type WorkerHeartbeat } from "./heartbeats.ts";
import { createJobHandler, type QueueWorkerConfig } from "./job-handlers.ts";
import { endedKey } from "./redis-keys.ts";

/**
 * A worker keeps working on a run for this many missed heartbeats, because the coordinator's machine may only be asleep
 * or reconnecting to Redis.
 */
const MAX_MISSED_HEARTBEATS = 120;
/** The lower limit that applies when another run is waiting for the worker. */
const MAX_MISSED_HEARTBEATS_IF_WANTED = 4;

/** Serves runs until the signal is aborted. */
export async function serveQueue(
  address: string,
  config: QueueWorkerConfig,
  signal: AbortSignal,
  warn: Warn,
): Promise<void> {
  const connection = await connect(address, warn);
  const heartbeats = heartbeatStores(connection.redis);
  const id = randomBytes(8).toString("hex");
  const { concurrency } = config;
  const name = `worker ${process.pid} on ${hostname()}`;
  const heartbeat: WorkerHeartbeat = {
    version: VERSION,
    bots: [...config.bots.keys()],
    name,
    lanes: concurrency,
    failed: [],
  };
  const refused = new Set<string>();
  let consumer: BatchConsumer | undefined;

  function accepts([run, runHeartbeat]: [string, RunHeartbeat]): boolean {
    const reason = refusalReason(heartbeat, run, runHeartbeat);
    if (reason && !refused.has(run)) warn(`refusing a run: ${reason}`);
    if (reason) refused.add(run);
    return reason === undefined;
  }

  /** Ends the consumer if a bot failed to start, or if its run has ended or gone silent. Returns whether it did. */
  async function endIfFinished(
    current: BatchConsumer,
    runs: ReadonlyMap<string, RunHeartbeat>,
    maxMissed: number,
  ): Promise<boolean> {
    const { run, failure } = current;
    if (failure) {
      for (const line of failure.lines) warn(line);
      heartbeat.failed = [...heartbeat.failed.filter((other) => runs.has(other)), run];
      refused.add(run);
      await current.end(false);
      return true;
    }
    current.missedHeartbeats = runs.has(run) ? 0 : current.missedHeartbeats + 1;
    const hasEnded = current.missedHeartbeats > 0 && (await connection.redis.exists(endedKey(run))) > 0;
    if (!hasEnded && current.missedHeartbeats < maxMissed) return false;
    warn(hasEnded ? "the run has ended" : "the run's coordinator has gone");
    await current.end(true);
    // The consumer may have written keys after the run's keys were removed.
    await heartbeats.runs.remove(run);
    return true;
  }

  async function tick(): Promise<void> {
    const runs = await heartbeats.runs.read();
    const oldest = () => [...runs].filter(accepts).sort(([, a], [, b]) => a.since - b.since)[0];
    if (
      consumer &&
      (await endIfFinished(consumer, runs, oldest() ? MAX_MISSED_HEARTBEATS_IF_WANTED : MAX_MISSED_HEARTBEATS))
    )
      consumer = undefined;
    const next = oldest();
    if (!consumer && next) {
      const handler = await createJobHandler(next[1], config);
      if (signal.aborted) return;
      warn(`working on ${handler.description}`);
      consumer = new BatchConsumer(connection, next[0], handler, concurrency);
    }
    await heartbeats.workers.publish(id, { ...heartbeat, run: consumer?.run });
  }

  async function serve(): Promise<void> {
    for (; !signal.aborted; await sleep(HEARTBEAT_MS)) await tick();
  }

  warn(`${name} is listening at ${connection.publicAddress}`);
  try {
    // A tick does not return while Redis is unreachable, but the signal must still end the worker.
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await Promise.race([serve(), stopped]).catch((error) => throwReplyError(error, connection));
  } finally {
    await disconnect(connection, () => Promise.all([consumer?.end(false), heartbeats.workers.remove(id)]));
  }
}
