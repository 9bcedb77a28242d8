import { openDB } from "idb";
import { AREAS, type Backend } from "./backend.ts";

const DATABASE_VERSION = 1;

export async function indexedDbBackend(): Promise<Backend> {
  const database = await openDB("fivefold", DATABASE_VERSION, {
    upgrade(fresh) {
      for (const area of AREAS) fresh.createObjectStore(area);
    },
    // A newer release in another tab cannot upgrade the database while this one holds it.
    blocking: () => database.close(),
  });
  return {
    async transact(work) {
      const transaction = database.transaction(AREAS, "readwrite");
      const [value] = await Promise.all([
        work({
          get: (area, key) => transaction.objectStore(area).get(key),
          all: (area) => transaction.objectStore(area).getAll(),
          put: (area, key, stored) => transaction.objectStore(area).put(stored, key),
          delete: (area, key) => transaction.objectStore(area).delete(key),
        }),
        transaction.done,
      ]);
      return value;
    },
  };
}
