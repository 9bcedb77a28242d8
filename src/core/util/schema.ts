import type * as z from "zod/mini";
import { throwInputError } from "./result.ts";
import { shorten } from "./text.ts";

/** Data of the schema's shape, or a refusal that names the first field at fault. */
export function conform<Data>(schema: z.ZodMiniType<Data>, data: unknown, what: string): Data {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue.path.length > 0 ? `${what}'s ${shorten(issue.path.join("."), 60)}` : what;
  if (issue.code === "invalid_type") return throwInputError(`${field} is missing or not of type ${issue.expected}`);
  return throwInputError(`${field} has a value that is not allowed`);
}
