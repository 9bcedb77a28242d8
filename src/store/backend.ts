export const AREAS = ["summaries", "sessions", "collections", "files", "settings"] as const;

export type Area = (typeof AREAS)[number];

export interface Transaction {
  get(area: Area, key: string): Promise<unknown>;
  all(area: Area): Promise<unknown[]>;
  put(area: Area, key: string, value: unknown): Promise<unknown>;
  delete(area: Area, key: string): Promise<unknown>;
}

/** Somewhere to keep values by area and key. */
export interface Backend {
  /** Runs `work` with nobody else, in any tab or process, between its reads and its writes. */
  transact<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
}

/** Lasts as long as the page. It lets play go on where a browser allows no storage. */
export function memoryBackend(): Backend {
  const areas = new Map(AREAS.map((area) => [area, new Map<string, unknown>()]));
  const transaction: Transaction = {
    get: async (area, key) => areas.get(area)?.get(key),
    all: async (area) => [...(areas.get(area)?.values() ?? [])],
    put: async (area, key, value) => areas.get(area)?.set(key, value),
    delete: async (area, key) => areas.get(area)?.delete(key),
  };
  let last: Promise<unknown> = Promise.resolve();
  return {
    transact(work) {
      const result = last.then(() => work(transaction));
      last = result.catch(() => undefined);
      return result;
    },
  };
}
