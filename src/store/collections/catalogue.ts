import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Opened } from "../../core/files/open.ts";
import type { StoredCollection } from "../row-types.ts";
import type { Store } from "../store.ts";
import type { Collections } from "./collection-store.ts";
import { carryProgressOver } from "./edited-file.ts";
import { unedited } from "./edits.ts";
import type { LoadedCollection } from "./loaded-collection.ts";
import { arranged, packId, packShelf, titleOfFile } from "./loaded-collection.ts";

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
