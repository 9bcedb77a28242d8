// What coordinators and workers tell each other. A bot is only ever a name here: no command travels.
import * as z from "zod/mini";
import { version } from "../../../package.json";
import { formatList, quote } from "../../core/util/text.ts";

export const VERSION: string = version;

/** Every version must be able to read the notes of every other, so as to say why it cannot help. */
export const runHeartbeatSchema = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  /** The oldest run is served first. */
  since: z.number(),
  /** Only the same version reads this. */
  terms: z.unknown(),
});

export const workerHeartbeatSchema = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  name: z.string(),
  lanes: z.int().check(z.gte(1)),
  /** The run that it serves. */
  run: z.optional(z.string()),
  /** The runs for which one of its bots did not start. */
  failed: z.array(z.string()),
});

export type RunHeartbeat = z.infer<typeof runHeartbeatSchema>;
export type WorkerHeartbeat = z.infer<typeof workerHeartbeatSchema>;

/** Why a worker may not serve a run. Both sides work it out, so both can say it. */
export function refusalReason(worker: WorkerHeartbeat, id: string, run: RunHeartbeat): string | undefined {
  if (worker.version !== run.version) return `the worker is Fivefold ${worker.version}, and the run ${run.version}`;
  const lacking = run.bots.filter((bot) => !worker.bots.includes(bot));
  if (lacking.length > 0) return `the worker has no bot ${formatList(lacking.map(quote), "or")}`;
  return worker.failed.includes(id) ? "a bot did not start there, and the worker's own output says why" : undefined;
}
