export const AREAS = [
  "summaries",
  "sessions",
  "collections",
  "files",
  "settings",
  "arrangements",
  "additions",
  "drafts",
  "scores",
  "results",
  "wins",
  "solutions",
] as const;

export type Area = (typeof AREAS)[number];

export interface Transaction {
  get(area: Area, key: string): Promise<unknown>;
  all(area: Area): Promise<unknown[]>;
  keys(area: Area): Promise<string[]>;
  put(area: Area, key: string, value: unknown): Promise<unknown>;
  delete(area: Area, key: string): Promise<unknown>;
}

/** Somewhere to keep values by area and key. */
export interface Backend {
  /**
   * Runs `work` with nobody else, in any tab or process, between its reads and its writes. All its writes are made, or
   * none. It may wait for nothing but the transaction.
   */
  transact<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
}

/** A value to write. Without one, the key is deleted. */
export interface Change {
  readonly area: Area;
  readonly key: string;
  readonly value?: unknown;
}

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

/** Gives a function that runs pieces of work one after another, in the order in which they came. */
export function inTurn(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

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
