import { openDB } from "idb";
import type { Area, Backend } from "./backend.ts";

/**
 * A higher version would close the database under a tab of the first release, which could then save nothing. So later
 * areas lie in `files`, which that release only reads by key, under keys of the form [area, key].
 */
const DATABASE_VERSION = 1;
const OBJECT_STORES: readonly Area[] = ["summaries", "sessions", "collections", "files", "settings"];

const hasOwnStore = (area: Area): boolean => OBJECT_STORES.includes(area);

const keyIn = (area: Area, key: string): IDBValidKey => (hasOwnStore(area) ? key : [area, key]);

/** Every string sorts before any array. */
const rangeOf = (area: Area): IDBKeyRange =>
  hasOwnStore(area) ? IDBKeyRange.upperBound([], true) : IDBKeyRange.bound([area], [area, []]);

export async function indexedDbBackend(): Promise<Backend> {
  const database = await openDB("fivefold", DATABASE_VERSION, {
    upgrade(fresh) {
      for (const name of OBJECT_STORES) fresh.createObjectStore(name);
    },
    // A newer release in another tab cannot upgrade the database while this one holds it.
    blocking: () => database.close(),
  });
  return {
    async transact(work) {
      const transaction = database.transaction(OBJECT_STORES, "readwrite");
      const storeOf = (area: Area) => transaction.objectStore(hasOwnStore(area) ? area : "files");
      const working = work({
        get: (area, key) => storeOf(area).get(keyIn(area, key)),
        all: (area) => storeOf(area).getAll(rangeOf(area)),
        keys: async (area) =>
          (await storeOf(area).getAllKeys(rangeOf(area))).map((key) => String(Array.isArray(key) ? key[1] : key)),
        put: (area, key, stored) => storeOf(area).put(stored, keyIn(area, key)),
        delete: (area, key) => storeOf(area).delete(keyIn(area, key)),
      });
      // Work that fails must leave none of its writes. If the transaction has already ended, there is nothing to abort.
      working.catch(() => transaction.abort()).catch(() => undefined);
      const [value] = await Promise.all([working, transaction.done]);
      return value;
    },
  };
}
