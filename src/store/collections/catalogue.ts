// Loads a puzzle's built-in packs and the user's collections by id, and adds files as collections. It caches what it
// has parsed, so each pack and each file is read once.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { checkedPart } from "../../core/files/entries.ts";
import type { Entry } from "../../core/files/format.ts";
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
    const cached = this.#inMemory.get(id) ?? (await loadPack(puzzle, id));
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
    const lazyPacks = (puzzle.lazyPacks ?? []).map(({ id, title }) => ({ id: packId(puzzle, id), title }));
    return [
      ...packs,
      ...lazyPacks,
      ...(await this.#collections.list()).filter((collection) => collection.puzzle === puzzle.id),
    ];
  }

  /**
   * Stores a file as a collection, and returns that. The id is the hash of the content, so the same file finds its
   * progress again under any name. With `ownId`, the file becomes a separate collection without progress. If the file
   * cannot be stored, `onFailure` is called, and the collection can still be played from memory.
   */
  async add(opened: Opened, content: Uint8Array | string, onFailure: (error: unknown) => void, ownId?: string) {
    const [{ fileId }, { carryProgressOver }] = await Promise.all([import("./file-id.ts"), import("./edited-file.ts")]);
    const { puzzle, file, entries } = opened;
    const { READER_VERSION } = await import("../../core/files/source.ts");
    const id = ownId ?? (await this.#idFor(opened, fileId(content), READER_VERSION));
    // The files of an archive may differ in their encodings, so a guess for one of them must not be applied to all.
    const encoding = opened.chosenEncoding ?? (opened.format.id === "zip" ? undefined : opened.guessedEncoding);
    const collection = {
      id,
      puzzle: puzzle.id,
      file,
      title: opened.title ?? titleOfFile(file),
      size: entries.length,
      readerVersion: READER_VERSION,
      ...(encoding && { encoding }),
    };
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

  /**
   * Returns the id for a file, which is normally its hash. If an earlier reader found other levels in the same file, its
   * collection keeps that id and its progress, and the file gets a second id.
   */
  async #idFor({ puzzle, entries }: Opened, hash: string, readerVersion: number): Promise<string> {
    const stored = (await this.#collections.load(hash).catch(() => undefined))?.collection;
    if (!stored || stored.readerVersion === readerVersion) return hash;
    const earlier = stored.puzzle === puzzle.id ? (await this.#read(puzzle, stored))?.entries : undefined;
    const { levelKeyOf } = await import("../level-key.ts");
    const isKept = (old: Entry, slot: number) => {
      const entry = entries[slot];
      return !old.ok || (entry.ok && levelKeyOf(puzzle, old.value.level) === levelKeyOf(puzzle, entry.value.level));
    };
    return earlier?.length === entries.length && checkedPart(earlier).every(isKept) ? hash : `${hash}-${readerVersion}`;
  }

  async #read(
    puzzle: Puzzle,
    { id, file, size, encoding, readerVersion = 1 }: StoredCollection,
  ): Promise<Opened | undefined> {
    if (size === 0) return undefined;
    const [{ openAnyFile }, content] = await Promise.all([
      import("../../core/files/open.ts"),
      this.#collections.content(id),
    ]);
    const opened = await openAnyFile([puzzle], content, file, { encoding, storedVersion: readerVersion });
    return opened.ok ? opened.value : undefined;
  }
}
