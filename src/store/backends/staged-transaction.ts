// Gives transactions to storage that has none of its own. Writes are collected in memory, where later reads of the same
// transaction see them. They are committed together once the work has succeeded.
import type { RowChange, StoreArea, Transaction } from "./backend.ts";

/** Storage that can be read, and that can make several changes at once. */
export interface PlainStorage {
  get(area: StoreArea, key: string): unknown;
  entries(area: StoreArea): Iterable<readonly [string, unknown]>;
  commit(changes: readonly RowChange[]): void;
}

/** Returns storage that reads and changes these maps. Changes to an area that has no map are dropped. */
export const storageInMaps = (areas: ReadonlyMap<StoreArea, Map<string, unknown>>): PlainStorage => ({
  get: (area, key) => areas.get(area)?.get(key),
  entries: (area) => areas.get(area) ?? [],
  commit(changes) {
    for (const { area, key, value } of changes) areas.get(area)?.set(key, value);
  },
});

/** Runs `work` as one transaction. The caller must keep other transactions out meanwhile. */
export async function runStagedTransaction<Value>(
  plain: PlainStorage,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const changes = new Map<string, RowChange>();
  const put = async (area: StoreArea, key: string, value?: unknown) =>
    changes.set(`${area}/${key}`, { area, key, value });
  const entries = (area: StoreArea) => {
    // Reads see the stored rows with this transaction's changes applied.
    const rows = new Map(plain.entries(area));
    for (const change of changes.values()) if (change.area === area) rows.set(change.key, change.value);
    return [...rows].filter(([, value]) => value !== undefined);
  };
  const value = await work({
    get: async (area, key) => (changes.get(`${area}/${key}`) ?? { value: plain.get(area, key) }).value,
    all: async (area) => entries(area).map(([, value]) => value),
    keys: async (area) => entries(area).map(([key]) => key),
    put,
    delete: (area, key) => put(area, key),
  } as Transaction);
  if (changes.size > 0) plain.commit([...changes.values()]);
  return value;
}
