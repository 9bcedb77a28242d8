import { createHash } from "node:crypto";

/** The first hexadecimal digits of the SHA-256 of all the parts in a row. Runs and journals store it. */
export function shortHash(digits: number, parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, digits);
}
