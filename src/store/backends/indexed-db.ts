// The browser's back end: an IndexedDB database with one object store for each area.
import { type IDBPObjectStore, openDB } from "idb";
import { AREAS, type Backend, type StoreArea } from "./backend.ts";

const DATABASE_VERSION = 2;

type UpgradingStore = IDBPObjectStore<unknown, string[], string, "versionchange">;

/** Version 1 had five object stores. It kept the rows of the other areas in `files`, under keys `[area, key]`. */
async function moveRowsOutOfFiles(storeOf: (area: string) => UpgradingStore): Promise<void> {
  // An array sorts after every string.
  for (let row = await storeOf("files").openCursor(IDBKeyRange.lowerBound([])); row; row = await row.continue()) {
    const [area, key] = row.key as [StoreArea, string];
    await Promise.all([storeOf(area).put(row.value, key), row.delete()]);
  }
}

export async function indexedDbBackend(): Promise<Backend> {
  const database = await openDB("fivefold", DATABASE_VERSION, {
    upgrade(old, _from, _to, transaction) {
      for (const area of AREAS) if (!old.objectStoreNames.contains(area)) old.createObjectStore(area);
      // If this fails, the database stays at its old version with all its rows, and opening it fails.
      moveRowsOutOfFiles((area) => transaction.objectStore(area))
        .catch(() => transaction.abort())
        .catch(() => undefined);
    },
    // A newer release in another tab cannot upgrade the database while this one holds it.
    blocking: () => database.close(),
  });
  return {
    async transact(work) {
      const transaction = database.transaction(AREAS, "readwrite");
      const working = work({
        get: (area, key) => transaction.objectStore(area).get(key),
        all: (area) => transaction.objectStore(area).getAll(),
        keys: async (area) => (await transaction.objectStore(area).getAllKeys()).map(String),
        put: (area, key, stored) => transaction.objectStore(area).put(stored, key),
        delete: (area, key) => transaction.objectStore(area).delete(key),
      });
      // Work that fails must leave none of its writes. If the transaction has already ended, there is nothing to abort.
      working.catch(() => transaction.abort()).catch(() => undefined);
      const [value] = await Promise.all([working, transaction.done]);
      return value;
    },
  };
}
