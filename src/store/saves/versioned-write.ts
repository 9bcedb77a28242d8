// Keeps two tabs or processes from overwriting each other's game or draft. This is optimistic concurrency control: a
// write succeeds if the stored version is the writer's own, or the one that it loaded. Otherwise it goes to a copy.
import type { Transaction } from "../backends/backend.ts";
import type { VersionStamp } from "../row-types.ts";

export const isSameStamp = (a: VersionStamp, b?: VersionStamp): boolean =>
  a.writer === b?.writer && a.revision === b.revision;

/**
 * Finds the id that this version belongs under, calls `write` with it, and returns it. A copy's id ends in the writer's
 * id, so the writer finds the same copy each time. A version older than the writer's stored one is skipped.
 */
export async function writeVersion(
  transaction: Transaction,
  area: "summaries" | "drafts",
  version: { readonly id: string; readonly stamp: VersionStamp; readonly basedOn?: VersionStamp },
  write: (id: string) => Promise<unknown>,
): Promise<string> {
  const { writer, revision } = version.stamp;
  for (let { id } = version; ; id = `${id}-${writer}`) {
    const stored = (await transaction.get(area, id))?.stamp;
    if (stored && stored.writer !== writer && !isSameStamp(stored, version.basedOn)) continue;
    if (stored?.writer !== writer || stored.revision <= revision) await write(id);
    return id;
  }
}
