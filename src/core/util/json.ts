/** Far deeper than anything of Fivefold's, and far shallower than any stack. */
const MAX_DEPTH = 100;

function isDeeper(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth === 0 || (Array.isArray(data) ? data : Object.values(data)).some((part) => isDeeper(part, depth - 1));
}

/** For text from outside. `JSON.parse` alone takes a nesting so deep that the data could never be written again. */
export function parseJson(text: string): unknown {
  const data: unknown = JSON.parse(text);
  if (isDeeper(data, MAX_DEPTH)) throw new SyntaxError("it is nested too deeply");
  return data;
}
