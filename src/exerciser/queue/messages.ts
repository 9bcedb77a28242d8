// Parses and validates what is read from Redis or from a journal. Any program may have written to either.

import * as z from "zod/mini";
import { parseJson } from "../../core/util/json.ts";
import { throwInputError } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import type { JobResult } from "../../jobs/job.ts";

type SearchJobResult = JobResult<"solve" | "optimise">;

function parse(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Parses a message, or returns undefined if it is damaged. */
export const parseMessage = <Heartbeat>(schema: z.ZodMiniType<Heartbeat>, text: string): Heartbeat | undefined =>
  schema.safeParse(parse(text)).data;

/** Parses a worker's answers to a batch that has `items` items. */
export function parseAnswers(text: string, items: number): unknown[] {
  const answers = parse(text);
  return Array.isArray(answers) && answers.length <= items ? answers : throwInputError("a worker's answer is damaged");
}

const figure = z.object({ key: z.string(), label: z.string(), value: z.union([z.number(), z.string(), z.boolean()]) });

const verdict = z.looseObject({
  status: z.enum(["solved", "lost", "advised", "unsolvable", "gave-up"]),
  moves: z.array(z.string()),
  moveCount: z.number(),
  optimal: z.optional(z.boolean()),
  reason: z.optional(z.string()),
  figures: z.optional(z.array(figure)),
});

const searchSchema = z.discriminatedUnion("ok", [
  z.object({ ok: z.literal(true), value: verdict, ms: z.number() }),
  z.object({ ok: z.literal(false), problem: z.object({ cause: z.string() }), ms: z.number() }),
]);

export const parseSearchResult = (answer: unknown): SearchJobResult =>
  parseWithSchema(searchSchema, answer, "a worker's answer");

const entrySchema = z.tuple([z.string(), searchSchema]);

/** Returns a journal's results by the hashes of their jobs. A line that was cut short by a kill is skipped. */
export const parseJournal = (journal: string): Map<string, SearchJobResult> =>
  new Map(
    journal.split("\n").flatMap((line) => [parseMessage(entrySchema, line)].filter((entry) => entry !== undefined)),
  );
