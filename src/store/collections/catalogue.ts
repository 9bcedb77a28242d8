import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Contents, Entry } from "../../core/files/format.ts";
import type { Opened } from "../../core/files/open.ts";
import { range } from "../../core/util/lists.ts";
import type { Store, StoredCollection } from "../store.ts";
import { type Collections, type Edits, unedited } from "./collections.ts";
import { carryProgressOver } from "./edited-file.ts";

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

function packShelf(puzzle: Puzzle, id: string): LoadedCollection | undefined {
  const pack = puzzle.packs?.find((one) => packId(puzzle, one.id) === id);
  if (!pack) return undefined;
  const { games, title = pack.id, ...credits } = pack.load();
  const entries = games.map((value) => ({ ok: true as const, value }));
  return { ...credits, id, title, entries, order: range(games.length), revision: 0 };
}

function arranged(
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

/** Reads each pack and each file once. */
export class Catalogue {
  readonly #store: Store;
  readonly #collections: Collections;
  readonly #sources = new Map<string, Promise<Opened | undefined>>();
  /** The packs, and files that could not be stored. */
  readonly #held = new Map<string, LoadedCollection>();

  constructor(store: Store) {
    this.#store = store;
    this.#collections = store.collections;
  }

  async load(puzzle: Puzzle, id: string): Promise<LoadedCollection | undefined> {
    const held = this.#held.get(id) ?? packShelf(puzzle, id);
    if (held) {
      this.#held.set(id, held);
      return held;
    }
    const stored = await this.#collections.load(id);
    if (stored?.collection.puzzle !== puzzle.id) return undefined;
    const source = this.#sources.get(id) ?? this.#read(puzzle, stored.collection);
    this.#sources.set(id, source);
    return arranged(puzzle, stored.collection, await source, stored);
  }

  /** The ids and titles of a puzzle's packs and collections. */
  async list(puzzle: Puzzle): Promise<{ id: string; title: string }[]> {
    const packs = (puzzle.packs ?? []).map((pack) => ({
      id: packId(puzzle, pack.id),
      title: pack.load().title ?? pack.id,
    }));
    return [...packs, ...(await this.#collections.list()).filter((collection) => collection.puzzle === puzzle.id)];
  }

  /**
   * Keeps a file as a collection. The same file finds its progress again, whatever it is called, unless it is given an
   * `id` of its own. If it cannot be stored, `onFailure` is told, and it can be played all the same.
   */
  async add(opened: Opened, content: Uint8Array | string, onFailure: (error: unknown) => void, ownId?: string) {
    const { puzzle, file, entries } = opened;
    const id = ownId ?? (await import("./file-id.ts")).fileId(content);
    const collection = { id, puzzle: puzzle.id, file, title: opened.title ?? titleOfFile(file), size: entries.length };
    const asItCame = arranged(puzzle, collection, opened, unedited(collection));
    this.#sources.set(id, Promise.resolve(opened));
    try {
      await this.#collections.add(collection, content);
      this.#held.delete(id);
      if (!ownId) await carryProgressOver(this.#store, puzzle, (await this.load(puzzle, id)) ?? asItCame, file);
    } catch (error) {
      onFailure(error);
      if (!(await this.#collections.load(id).catch(() => undefined))) this.#held.set(id, asItCame);
    }
    return (await this.load(puzzle, id)) ?? asItCame;
  }

  async #read(puzzle: Puzzle, { id, file, size }: StoredCollection): Promise<Opened | undefined> {
    if (size === 0) return undefined;
    const [{ openFile }, content] = await Promise.all([
      import("../../core/files/open.ts"),
      this.#collections.content(id),
    ]);
    const opened = openFile([puzzle], content, file);
    return opened.ok ? opened.value : undefined;
  }
}
