// A back end that keeps its rows in memory. It lets play go on where nothing can be stored, and tests use it too.
import { AREAS, type Backend } from "./backend.ts";
import { createSerialQueue } from "./serial-queue.ts";
import { runStagedTransaction, storageInMaps } from "./staged-transaction.ts";

export function memoryBackend(): Backend {
  const plain = storageInMaps(new Map(AREAS.map((area) => [area, new Map<string, unknown>()])));
  const queue = createSerialQueue();
  return { transact: (work) => queue(() => runStagedTransaction(plain, work)) };
}
