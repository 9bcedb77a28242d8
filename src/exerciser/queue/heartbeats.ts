// The contents of the heartbeats of runs and workers, and the rule for which worker may serve which run. A heartbeat
// holds only the names of bots, so no command is ever sent through Redis.
import * as z from "zod/mini";
import { version } from "../../../package.json";
import { formatList, quote } from "../../core/util/text.ts";

export const VERSION: string = version;

/**
 * The heartbeat of a run. Every version of Fivefold must be able to read the heartbeats of every other, so that it can
 * say why it cannot take part.
 */
export const runHeartbeatSchema = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  /** The time at which the run began. The oldest run is served first. */
  since: z.number(),
  /** The terms of the run (see work-items.ts), which only a worker of the same version reads. */
  terms: z.unknown(),
});

export const workerHeartbeatSchema = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  name: z.string(),
  /** How many items the worker does side by side. */
  lanes: z.int().check(z.gte(1)),
  /** The id of the run that the worker serves. */
  run: z.optional(z.string()),
  /** The ids of the runs for which one of the worker's bots did not start. */
  failed: z.array(z.string()),
});

export type RunHeartbeat = z.infer<typeof runHeartbeatSchema>;
export type WorkerHeartbeat = z.infer<typeof workerHeartbeatSchema>;

/**
 * Returns the reason why a worker may not serve a run, if there is one. Both sides call this, so both can report it.
 */
export function refusalReason(worker: WorkerHeartbeat, id: string, run: RunHeartbeat): string | undefined {
  if (worker.version !== run.version) return `the worker is Fivefold ${worker.version}, and the run ${run.version}`;
  const lacking = run.bots.filter((bot) => !worker.bots.includes(bot));
  if (lacking.length > 0) return `the worker has no bot ${formatList(lacking.map(quote), "or")}`;
  return worker.failed.includes(id) ? "a bot did not start there, and the worker's own output says why" : undefined;
}
