// Converts rows to and from JSON, and validates them with a schema for each area. It is used for rows that come from a
// file, which means those of the terminal's folder and those of a backup.
import * as z from "zod/mini";
import { creditsShape, gameSchema } from "../../core/files/record-format.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import type { StoreArea } from "./backend.ts";

const text = z.string();
const count = z.int().check(z.gte(0));
/** A file cannot have more levels than lines. */
const slot = count.check(z.lte(LIMITS.fileLines));
const slotKey = text.check(z.regex(/^\d{1,7}$/));
const amount = z.number().check(z.gte(0));
const timestamp = z.number().check(z.gte(0), z.lt(Date.UTC(10_000, 0)));
const record = z.extend(gameSchema, { fivefold: z.number(), puzzle: text });

const SCHEMAS: Readonly<Record<StoreArea, z.ZodMiniType>> = {
  summaries: z.object({
    id: text,
    puzzle: text,
    title: z.optional(text),
    place: z.optional(z.object({ collection: text, index: count })),
    sizeName: z.optional(text),
    status: z.enum(["playing", "won", "lost"]),
    moveCount: count,
    best: z.optional(count),
    stepCount: z.optional(count),
    levelKey: z.optional(text),
    hasSnapshots: z.optional(z.boolean()),
    reveals: z.optional(z.array(text)),
    savedAt: timestamp,
    stamp: z.object({ writer: text, revision: count }),
  }),
  // Only saves from 0.3.1 or earlier have `earlier` and `later`, and `best` in their summary.
  sessions: z.object({ record, earlier: z.optional(z.array(record)), later: z.optional(z.array(record)) }),
  collections: z.object({
    id: text,
    puzzle: text,
    file: text,
    title: text,
    size: slot,
    readerVersion: z.optional(count),
    encoding: z.optional(text),
  }),
  files: z.union([text, z.instanceof(Uint8Array)]),
  settings: z.tuple([text, text, z.nullish(z.union([text, z.number(), z.boolean()]))]),
  arrangements: z.object({ ...creditsShape, id: text, order: z.array(slot), slots: slot, revision: count }),
  additions: z.record(slotKey, gameSchema),
  drafts: z.object({ id: text, puzzle: text, savedAt: timestamp }),
  scores: z
    .object({
      puzzle: text,
      contest: text,
      name: text,
      measure: text,
      figures: z.record(text, amount),
      holder: text,
      setAt: z.optional(timestamp),
      game: z.optional(
        z.object({ level: z.unknown(), moves: z.array(text), mode: z.optional(text), recording: z.optional(text) }),
      ),
    })
    .check(z.refine(({ figures, measure }) => Object.hasOwn(figures, measure), { path: ["measure"] })),
  wins: z.object({ collection: text, ticks: z.record(slotKey, z.object({ moves: count, levelKey: text })) }),
  solutions: z.object({
    puzzle: text,
    levelKey: text,
    level: z.unknown(),
    best: z.array(z.object({ ranking: z.array(text), figures: z.record(text, amount), moves: z.array(text) })),
  }),
  practice: z.object({ puzzle: text, technique: text, finished: count, unaided: count }),
  results: z.array(
    z.object({
      puzzle: text,
      contest: text,
      name: z.optional(text),
      user: text,
      at: timestamp,
      isWon: z.boolean(),
      isFair: z.boolean(),
      moves: count,
      time: amount,
      secret: z.optional(text),
      figures: z.optional(z.record(text, amount)),
    }),
  ),
};

/** Every JavaScript engine accepts this many arguments in one call. */
const BYTES_PER_CALL = 8192;

/** `btoa` needs a string with one character for each byte. */
function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL)
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  return btoa(binary);
}

function fromBase64(base64: string): Uint8Array | undefined {
  try {
    const binary = atob(base64);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    return undefined;
  }
}

/** Converts a stored value to one that JSON can hold. Bytes become Base64. */
export const encodeRow = (value: unknown): unknown =>
  value instanceof Uint8Array ? { base64: toBase64(value) } : value;

/**
 * Converts JSON back to a stored value. It throws an input error that names `what` if the value does not match its
 * area's schema. Fields that a later release has added are kept.
 */
export function decodeRow(area: StoreArea, packed: unknown, what: string): unknown {
  const { base64 } = Object(packed);
  const value = typeof base64 === "string" ? fromBase64(base64) : packed;
  parseWithSchema(SCHEMAS[area], value, what);
  return value;
}
