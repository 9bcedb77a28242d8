import type { Area, Change, Transaction } from "./backend.ts";

/** For a back end without transactions of its own: what it holds, and how it makes several changes at once. */
export interface Plain {
  get(area: Area, key: string): unknown;
  entries(area: Area): Iterable<readonly [string, unknown]>;
  commit(changes: readonly Change[]): void;
}

/** Holds the writes of `work` back until it has succeeded. */
export async function staged<Value>(plain: Plain, work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
  const changes = new Map<string, Change>();
  const put = async (area: Area, key: string, value?: unknown) => changes.set(`${area}/${key}`, { area, key, value });
  const entries = (area: Area) => {
    const held = new Map(plain.entries(area));
    for (const change of changes.values()) if (change.area === area) held.set(change.key, change.value);
    return [...held].filter(([, value]) => value !== undefined);
  };
  const value = await work({
    get: async (area, key) => (changes.get(`${area}/${key}`) ?? { value: plain.get(area, key) }).value,
    all: async (area) => entries(area).map(([, value]) => value),
    keys: async (area) => entries(area).map(([key]) => key),
    put,
    delete: (area, key) => put(area, key),
  });
  if (changes.size > 0) plain.commit([...changes.values()]);
  return value;
}
