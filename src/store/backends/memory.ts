import type { Backend } from "./backend.ts";
import { AREAS } from "./backend.ts";
import { inTurn } from "./serial-queue.ts";
import type { Plain } from "./staged-transaction.ts";
import { staged } from "./staged-transaction.ts";

/** Lasts as long as the page. It lets play go on where a browser allows no storage. */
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
