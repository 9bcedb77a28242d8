// Stores, changes and removes the user's collections. A collection has up to four rows with its id: in `collections`,
// in `files`, and, once it has been edited, in `arrangements` and `additions`.
import type { Backend, RowChange, Transaction } from "../backends/backend.ts";
import type { CollectionTicks, SaveSummary, StoredCollection } from "../row-types.ts";
import { mergeTicks } from "../scores/wins.ts";
import { type CollectionEdits, noEdits } from "./edits.ts";

export async function readEdits(transaction: Transaction, collection: StoredCollection): Promise<CollectionEdits> {
  const arrangement = await transaction.get("arrangements", collection.id);
  if (!arrangement) return noEdits(collection);
  return { arrangement, additions: (await transaction.get("additions", collection.id)) ?? {} };
}

interface CollectionChange {
  readonly before: CollectionEdits;
  readonly after: CollectionEdits;
  /** The collection's title after the change. */
  readonly title: string;
}

/** Returns all collections, with their present titles and sizes. */
async function listCollections(transaction: Transaction): Promise<StoredCollection[]> {
  const arrangements = await transaction.all("arrangements");
  return (await transaction.all("collections")).map((collection) => {
    const arrangement = arrangements.find(({ id }) => id === collection.id);
    const { title = collection.title, order } = arrangement ?? {};
    return { ...collection, title, size: order?.length ?? collection.size };
  });
}

async function applyChange(
  transaction: Transaction,
  collection: StoredCollection,
  change: (edits: CollectionEdits) => CollectionEdits,
): Promise<CollectionChange> {
  const before = await readEdits(transaction, collection);
  const changed = change(before);
  const { arrangement, additions } = changed;
  const { title = collection.title } = arrangement;
  // A new revision would end undo in other tabs, so a change that does nothing gets no revision.
  if (changed === before) return { before, after: before, title };
  // A slot is never used twice, even after undo, because a save may refer to it.
  const slots = Math.max(arrangement.slots, before.arrangement.slots);
  const after = { arrangement: { ...arrangement, slots, revision: before.arrangement.revision + 1 }, additions };
  await transaction.put("arrangements", collection.id, after.arrangement);
  if (additions !== before.additions) await transaction.put("additions", collection.id, additions);
  return { before, after, title };
}

/** Rewrites a row of a removed collection, so that the collection can come back under this id. */
function withCollectionId(id: string, row: RowChange): RowChange {
  const { area, value } = row;
  if (area === "collections" || area === "arrangements") return { area, key: id, value: { ...Object(value), id } };
  if (area === "files" || area === "additions") return { area, key: id, value };
  if (area !== "summaries") return row;
  const summary = value as SaveSummary;
  return { ...row, value: { ...summary, place: { ...summary.place, collection: id } } };
}

export class CollectionStore {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Returns all collections, with their present titles and sizes. */
  list(): Promise<StoredCollection[]> {
    return this.#backend.transact(listCollections);
  }

  load(id: string): Promise<({ collection: StoredCollection } & CollectionEdits) | undefined> {
    return this.#backend.transact(async (transaction) => {
      const collection = await transaction.get("collections", id);
      return collection && { collection, ...(await readEdits(transaction, collection)) };
    });
  }

  /** Returns the content of a collection's file. */
  async content(id: string): Promise<Uint8Array | string> {
    return (await this.#backend.transact((transaction) => transaction.get("files", id))) ?? "";
  }

  async add(collection: StoredCollection, content: Uint8Array | string): Promise<void> {
    const { id } = collection;
    await this.#backend.transact((transaction) =>
      Promise.all([transaction.put("collections", id, collection), transaction.put("files", id, content)]),
    );
  }

  /**
   * Applies a change to the stored edits, which may include another tab's. Returns undefined if the collection is gone.
   */
  change(id: string, change: (edits: CollectionEdits) => CollectionEdits): Promise<CollectionChange | undefined> {
    return this.#backend.transact(async (transaction) => {
      const collection = await transaction.get("collections", id);
      return collection && applyChange(transaction, collection, change);
    });
  }

  /**
   * Changes the collection with that id. If there is none, it changes one with the puzzle and title of `fallback`, or
   * else adds `fallback` and changes that. One transaction decides, so two tabs cannot both add it.
   */
  changeOrCreate(
    id: string,
    fallback: StoredCollection,
    change: (edits: CollectionEdits) => CollectionEdits,
  ): Promise<CollectionChange> {
    return this.#backend.transact(async (transaction) => {
      const all = await listCollections(transaction);
      const found =
        all.find((one) => one.id === id) ??
        all.find(({ puzzle, title }) => puzzle === fallback.puzzle && title === fallback.title);
      if (found)
        return applyChange(transaction, (await transaction.get("collections", found.id)) as StoredCollection, change);
      await Promise.all([
        transaction.put("collections", fallback.id, fallback),
        transaction.put("files", fallback.id, ""),
      ]);
      return applyChange(transaction, fallback, change);
    });
  }

  /**
   * Removes a collection, and returns a function that brings it back. Games with moves stay, and so do the ticks of the
   * file's own levels, which a later import of that file finds again.
   */
  async remove(id: string): Promise<() => Promise<void>> {
    const removed = await this.#backend.transact(async (transaction) => {
      const { size = 0 } = (await transaction.get("collections", id)) ?? {};
      const saves = await transaction.all("summaries");
      const untouched = saves.filter(
        ({ place, stepCount, hasSnapshots }) => place?.collection === id && stepCount === 0 && !hasSnapshots,
      );
      const rows = [
        ...(["collections", "files", "arrangements", "additions", "wins"] as const).map((area) => ({ area, key: id })),
        ...untouched.flatMap((save) => (["summaries", "sessions"] as const).map((area) => ({ area, key: save.id }))),
      ];
      const taken: RowChange[] = await Promise.all(
        rows.map(async (row) => ({ ...row, value: await transaction.get(row.area, row.key) })),
      );
      const { ticks = {} } = (await transaction.get("wins", id)) ?? {};
      await Promise.all(rows.map(({ area, key }) => transaction.delete(area, key)));
      const ofFile = Object.entries(ticks).filter(([slot]) => Number(slot) < size);
      await mergeTicks(transaction, { collection: id, ticks: Object.fromEntries(ofFile) });
      return taken.filter(({ value }) => value !== undefined);
    });
    return async () => {
      await this.#backend.transact(async (transaction) => {
        // The same file may have been opened again and changed meanwhile. Then both collections are kept.
        let freeId = id;
        while (await transaction.get("arrangements", freeId)) freeId += "-restored";
        for (const { area, key, value } of removed.map((row) => withCollectionId(freeId, row))) {
          // A game may have been played, or a level won, since the removal.
          if (area === "wins") await mergeTicks(transaction, { ...(value as CollectionTicks), collection: freeId });
          else if (area !== "summaries" && area !== "sessions") await transaction.put(area, key, value);
          else if (!(await transaction.get(area, key))) await transaction.put(area, key, value);
        }
      });
    };
  }
}
