// Validates untrusted data against a Zod schema, with an error message that a user can read.
import type * as z from "zod/mini";
import { throwInputError } from "./result.ts";
import { shorten } from "./text.ts";

/**
 * Returns the parsed data, or throws an input error that names the first invalid field. `what` names the data in that
 * message, such as "the level".
 */
export function parseWithSchema<Data>(schema: z.ZodMiniType<Data>, data: unknown, what: string): Data {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue.path.length > 0 ? `${what}'s ${shorten(issue.path.join("."), 60)}` : what;
  if (issue.code === "invalid_type") return throwInputError(`${field} is missing or not of type ${issue.expected}`);
  return throwInputError(`${field} has a value that is not allowed`);
}
