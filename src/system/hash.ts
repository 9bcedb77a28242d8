// A short SHA-256 hash, for fingerprints and file names.
import { createHash } from "node:crypto";

/**
 * The first hexadecimal digits of the SHA-256 of the joined parts. Runs and journals store it, so it must not change.
 */
export function shortHash(digits: number, parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, digits);
}
