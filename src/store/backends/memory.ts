// A back end that keeps its rows in memory. It lets play go on where nothing can be stored, and tests use it too.
import { AREAS, type Backend } from "./backend.ts";
import { inTurn } from "./serial-queue.ts";
import { type Plain, staged } from "./staged-transaction.ts";

export function memoryBackend(): Backend {
  const areas = new Map(AREAS.map((area) => [area, new Map<string, unknown>()]));
  const plain: Plain = {
    get: (area, key) => areas.get(area)?.get(key),
    entries: (area) => areas.get(area) ?? [],
    commit(changes) {
      for (const { area, key, value } of changes) areas.get(area)?.set(key, value);
    },
  };
  const queue = inTurn();
  return { transact: (work) => queue(() => staged(plain, work)) };
}
