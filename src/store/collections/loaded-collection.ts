import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Contents, Entry } from "../../core/files/format.ts";
import type { Opened } from "../../core/files/open.ts";
import { range } from "../../core/util/lists.ts";
import type { StoredCollection } from "../row-types.ts";
import type { Edits } from "./edits.ts";

/** A pack or a collection, ready to pick levels from. */
export interface LoadedCollection extends Contents {
  readonly id: string;
  readonly title: string;
  /** By slot, which is a `Place`'s index. Those that are not in `order` have been deleted, and may be missing. */
  readonly entries: readonly Entry[];
  /** The slots of its levels, from the first level to the last. */
  readonly order: readonly number[];
  /** Counts its owner's changes. */
  readonly revision: number;
  /** It is a collection that can be changed, rather than a pack. */
  readonly isOwn?: boolean;
  /** Whether it is all just as its file has it. */
  readonly isAsItCame?: boolean;
  /** The file that it was made from. */
  readonly source?: Opened;
}

export const packId = (puzzle: Puzzle, pack: string): string => `${puzzle.id}-${pack}`;

export const titleOfFile = (file: string): string => file.replace(/^.*[\\/]|\.\w+$/g, "").replaceAll("_", " ");

export function loadPack(puzzle: Puzzle, id: string): LoadedCollection | undefined {
  const pack = puzzle.packs?.find((one) => packId(puzzle, one.id) === id);
  if (!pack) return undefined;
  const { games, title = pack.id, ...credits } = pack.load();
  const entries = games.map((value) => ({ ok: true as const, value }));
  return { ...credits, id, title, entries, order: range(games.length), revision: 0 };
}

export function applyEdits(
  puzzle: Puzzle,
  collection: StoredCollection,
  source: Opened | undefined,
  { arrangement, additions }: Edits,
): LoadedCollection {
  const entries: Entry[] = [...(source?.entries ?? [])];
  for (const [slot, value] of Object.entries(additions)) {
    // A store checks only the form of its rows, as it knows no puzzle.
    const level = puzzle.rules.check(value.level, { dropUnknownFields: true });
    entries[Number(slot)] = level.ok ? { ok: true, value: { ...value, level: level.value } } : level;
  }
  const { id, revision, title = collection.title, author = source?.author, notes = source?.notes } = arrangement;
  const order = arrangement.order.filter((slot) => slot in entries);
  const credits = { title, author: author || undefined, notes: notes || undefined };
  const isAsItCame =
    source?.entries.length === order.length &&
    order.every((slot, position) => slot === position && !(slot in additions)) &&
    title === collection.title &&
    credits.author === source.author &&
    credits.notes === source.notes;
  return { ...credits, id, entries, order, revision, isOwn: true, isAsItCame, source };
}
