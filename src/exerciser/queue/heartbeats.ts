// What coordinators and workers tell each other. A bot is only ever a name here: no command travels.
import * as z from "zod/mini";
import { version } from "../../../package.json";
import { throwInputError } from "../../core/util/result.ts";
import { formatList, quote } from "../../core/util/text.ts";

export const VERSION: string = version;

/** Every version must be able to read the notes of every other, so as to say why it cannot help. */
export const runNote = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  /** The oldest run is served first. */
  since: z.number(),
  /** Only the same version reads this. */
  terms: z.unknown(),
});

export const workerNote = z.object({
  version: z.string(),
  bots: z.array(z.string()),
  name: z.string(),
  lanes: z.int().check(z.gte(1)),
  /** The run that it serves. */
  run: z.optional(z.string()),
  /** The runs for which one of its bots did not start. */
  failed: z.array(z.string()),
});

export type RunNote = z.infer<typeof runNote>;
export type WorkerNote = z.infer<typeof workerNote>;

/** Why a worker may not serve a run. Both sides work it out, so both can say it. */
export function objection(worker: WorkerNote, id: string, run: RunNote): string | undefined {
  if (worker.version !== run.version) return `the worker is Fivefold ${worker.version}, and the run ${run.version}`;
  const lacking = run.bots.filter((bot) => !worker.bots.includes(bot));
  if (lacking.length > 0) return `the worker has no bot ${formatList(lacking.map(quote), "or")}`;
  return worker.failed.includes(id) ? "a bot did not start there, and the worker's own output says why" : undefined;
}

export function requireBotName(name: string): string {
  if (/^[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,59}$/u.test(name)) return name;
  return throwInputError(
    `${quote(name)} is no bot's name. On a queue each worker is given --bot NAME=COMMAND, and exercise just --bot NAME`,
  );
}
