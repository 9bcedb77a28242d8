// Parses untrusted JSON with a limit on its depth. `JSON.parse` alone accepts data that is nested so deeply that
// `JSON.stringify` could never write it again.

/** This is far deeper than any of Fivefold's data, and far too shallow to overflow the stack. */
const MAX_DEPTH = 100;

function isDeeper(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth === 0 || (Array.isArray(data) ? data : Object.values(data)).some((part) => isDeeper(part, depth - 1));
}

/** Parses JSON. Throws a `SyntaxError` if it is invalid or nested too deeply. */
export function parseJson(text: string): unknown {
  const data: unknown = JSON.parse(text);
  if (isDeeper(data, MAX_DEPTH)) throw new SyntaxError("it is nested too deeply");
  return data;
}
