// A back end that keeps its rows in memory. It lets play go on where nothing can be stored, and tests use it too.
import { AREAS, type Backend } from "./backend.ts";
import { createSerialQueue } from "./serial-queue.ts";
import { type PlainStorage, runStagedTransaction } from "./staged-transaction.ts";

export function memoryBackend(): Backend {
  const areas = new Map(AREAS.map((area) => [area, new Map<string, unknown>()]));
  const plain: PlainStorage = {
    get: (area, key) => areas.get(area)?.get(key),
    entries: (area) => areas.get(area) ?? [],
    commit(changes) {
      for (const { area, key, value } of changes) areas.get(area)?.set(key, value);
    },
  };
  const queue = createSerialQueue();
  return { transact: (work) => queue(() => runStagedTransaction(plain, work)) };
}
