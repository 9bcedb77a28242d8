// Builds a `LoadedCollection`, the list of levels that a front end shows. It comes from a built-in pack, or from a
// stored file with its owner's edits applied.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Contents, Entry } from "../../core/files/format.ts";
import type { Opened } from "../../core/files/open.ts";
import { range } from "../../core/util/lists.ts";
import type { StoredCollection } from "../row-types.ts";
import type { CollectionEdits } from "./edits.ts";

/** A pack or a collection, with its levels. */
export interface LoadedCollection extends Contents {
  readonly id: string;
  readonly title: string;
  /** The levels, by slot. A slot that is not in `order` belongs to a deleted level, and may be missing. */
  readonly entries: readonly Entry[];
  /** The slots of the levels, from the first level to the last. */
  readonly order: readonly number[];
  /** The number of changes that the owner has made. */
  readonly revision: number;
  /** True for a user's collection, which can be edited. A pack cannot. */
  readonly isEditable?: boolean;
  /** True if the levels, their order and the credits are exactly those of the file. */
  readonly isSameAsFile?: boolean;
  /** The parsed file that the collection was made from. */
  readonly source?: Opened;
}

export const packId = (puzzle: Puzzle, pack: string): string => `${puzzle.id}-${pack}`;

/** Makes a title from a file's name, for a file that has no title. */
export const titleOfFile = (file: string): string => file.replace(/^.*[\\/]|\.\w+$/g, "").replaceAll("_", " ");

export async function loadPack(puzzle: Puzzle, id: string): Promise<LoadedCollection | undefined> {
  const pack = [...(puzzle.packs ?? []), ...(puzzle.lazyPacks ?? [])].find((one) => packId(puzzle, one.id) === id);
  if (!pack) return undefined;
  const { games, title = pack.id, ...credits } = await pack.load();
  const entries = games.map((value) => ({ ok: true as const, value }));
  return { ...credits, id, title, entries, order: range(games.length), revision: 0 };
}

export function applyEdits(
  puzzle: Puzzle,
  collection: StoredCollection,
  source: Opened | undefined,
  { arrangement, additions }: CollectionEdits,
): LoadedCollection {
  const entries: Entry[] = [...(source?.entries ?? [])];
  for (const [slot, value] of Object.entries(additions)) {
    // The store knows no puzzle, so it has checked only the shape of this row.
    const level = puzzle.rules.check(value.level, { dropUnknownFields: true });
    entries[Number(slot)] = level.ok ? { ok: true, value: { ...value, level: level.value } } : level;
  }
  const { id, revision, title = collection.title, author = source?.author, notes = source?.notes } = arrangement;
  const order = arrangement.order.filter((slot) => slot in entries);
  const credits = { title, author: author || undefined, notes: notes || undefined };
  const isSameAsFile =
    source?.entries.length === order.length &&
    order.every((slot, position) => slot === position && !(slot in additions)) &&
    title === collection.title &&
    credits.author === source.author &&
    credits.notes === source.notes;
  return { ...credits, id, entries, order, revision, isEditable: true, isSameAsFile, source };
}
