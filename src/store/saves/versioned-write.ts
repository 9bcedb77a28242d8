import type { Transaction } from "../backends/backend.ts";
import type { Stamp } from "../row-types.ts";

export const isSameStamp = (a: Stamp, b?: Stamp): boolean => a.writer === b?.writer && a.revision === b.revision;

/**
 * Has a version written, and returns its id. If another writer has changed the row meanwhile, theirs stays and this one
 * goes on as a copy, so two tabs never overwrite each other.
 */
export async function writeVersion(
  transaction: Transaction,
  area: "summaries" | "drafts",
  version: { readonly id: string; readonly stamp: Stamp; readonly basedOn?: Stamp },
  write: (id: string) => Promise<unknown>,
): Promise<string> {
  const { writer, revision } = version.stamp;
  for (let { id } = version; ; id = `${id}-${writer}`) {
    const stored = ((await transaction.get(area, id)) as { stamp?: Stamp } | undefined)?.stamp;
    if (stored && stored.writer !== writer && !isSameStamp(stored, version.basedOn)) continue;
    if (stored?.writer !== writer || stored.revision <= revision) await write(id);
    return id;
  }
}
