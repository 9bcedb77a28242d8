// Loads a puzzle's built-in packs and the user's collections by id, and adds files as collections. It caches what it
// has parsed, so each pack and each file is read once.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Opened } from "../../core/files/open.ts";
import type { StoredCollection } from "../row-types.ts";
import type { Store } from "../store.ts";
import type { CollectionStore } from "./collection-store.ts";
import { noEdits } from "./edits.ts";
import { applyEdits, type LoadedCollection, loadPack, packId, titleOfFile } from "./loaded-collection.ts";

export class Catalogue {
  readonly #store: Store;
  readonly #collections: CollectionStore;
  readonly #sources = new Map<string, Promise<Opened | undefined>>();
  /** The packs that have been loaded, and the files that could not be stored. */
  readonly #inMemory = new Map<string, LoadedCollection>();

  constructor(store: Store) {
    this.#store = store;
    this.#collections = store.collections;
  }

  async load(puzzle: Puzzle, id: string): Promise<LoadedCollection | undefined> {
    const cached = this.#inMemory.get(id) ?? loadPack(puzzle, id);
    if (cached) {
      this.#inMemory.set(id, cached);
      return cached;
    }
    const stored = await this.#collections.load(id);
    if (stored?.collection.puzzle !== puzzle.id) return undefined;
    const source = this.#sources.get(id) ?? this.#read(puzzle, stored.collection);
    this.#sources.set(id, source);
    return applyEdits(puzzle, stored.collection, await source, stored);
  }

  /** Returns the ids and titles of a puzzle's packs and collections. */
  async list(puzzle: Puzzle): Promise<{ id: string; title: string }[]> {
    const packs = (puzzle.packs ?? []).map((pack) => ({
      id: packId(puzzle, pack.id),
      title: pack.load().title ?? pack.id,
    }));
    return [...packs, ...(await this.#collections.list()).filter((collection) => collection.puzzle === puzzle.id)];
  }

  /**
   * Stores a file as a collection, and returns that. The id is the hash of the content, so the same file finds its
   * progress again under any name. With `ownId`, the file becomes a separate collection without progress. If the file
   * cannot be stored, `onFailure` is called, and the collection can still be played from memory.
   */
  async add(opened: Opened, content: Uint8Array | string, onFailure: (error: unknown) => void, ownId?: string) {
    const [{ fileId }, { carryProgressOver }] = await Promise.all([import("./file-id.ts"), import("./edited-file.ts")]);
    const { puzzle, file, entries } = opened;
    const id = ownId ?? fileId(content);
    const collection = { id, puzzle: puzzle.id, file, title: opened.title ?? titleOfFile(file), size: entries.length };
    const unchanged = applyEdits(puzzle, collection, opened, noEdits(collection));
    this.#sources.set(id, Promise.resolve(opened));
    try {
      await this.#collections.add(collection, content);
      this.#inMemory.delete(id);
      if (!ownId) await carryProgressOver(this.#store, puzzle, (await this.load(puzzle, id)) ?? unchanged, file);
    } catch (error) {
      onFailure(error);
      if (!(await this.#collections.load(id).catch(() => undefined))) this.#inMemory.set(id, unchanged);
    }
    return (await this.load(puzzle, id)) ?? unchanged;
  }

  async #read(puzzle: Puzzle, { id, file, size }: StoredCollection): Promise<Opened | undefined> {
    if (size === 0) return undefined;
    const [{ openAnyFile }, content] = await Promise.all([
      import("../../core/files/open.ts"),
      this.#collections.content(id),
    ]);
    const opened = await openAnyFile([puzzle], content, file);
    return opened.ok ? opened.value : undefined;
  }
}
