// The schemas of what a coordinator sends to its workers: the terms of a run, which hold for all its items, and the
// items. An item is one search or one game.
import * as z from "zod/mini";
import { runPlanSchema } from "../run/folder.ts";
import { receivedGameSchema } from "../run/results.ts";

const limitsSchema = z.object({ timeLimit: z.optional(z.number()), memory: z.optional(z.number()) });

export const exerciseSchema = z.extend(z.omit(runPlanSchema, { levels: true, retry: true }), {
  startLimit: z.number(),
});

export const termsSchema = z.union([z.object({ search: limitsSchema }), z.object({ exercise: exerciseSchema })]);

export const searchItemSchema = z.object({
  task: z.enum(["solve", "optimise"]),
  puzzle: z.string(),
  given: z.object({
    game: receivedGameSchema,
    wishes: z._default(z.record(z.string(), z.optional(z.boolean())), {}),
    measure: z.optional(z.string()),
  }),
  seconds: z.optional(z.number()),
  work: z.optional(z.number()),
  bytes: z.optional(z.number()),
});

/** One game, for the bots with those indexes. Without `start`, the worker makes the level from the run's seed. */
export const gameItemSchema = z.object({
  number: z.int(),
  bots: z.array(z.int()),
  start: z.optional(receivedGameSchema),
});

/** The item that asks for the bots' names. */
export const INTRODUCE = "introduce";

export type QueueRunTerms = z.infer<typeof termsSchema>;

export type GameItem = z.infer<typeof gameItemSchema>;
