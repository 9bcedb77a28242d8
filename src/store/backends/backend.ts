// The interface of a back end, which stores values by area and key. An area is like a table of a database. The back
// ends are IndexedDB for the app, a folder for the terminal, and memory. `docs/internals/storage.md` lists the areas.

/** The names of the areas. They are stored, and must not change. */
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

export type StoreArea = (typeof AREAS)[number];

export interface Transaction {
  get(area: StoreArea, key: string): Promise<unknown>;
  all(area: StoreArea): Promise<unknown[]>;
  keys(area: StoreArea): Promise<string[]>;
  put(area: StoreArea, key: string, value: unknown): Promise<unknown>;
  delete(area: StoreArea, key: string): Promise<unknown>;
}

export interface Backend {
  /**
   * Runs `work` with exclusive access, also against other tabs and processes. Either all of its writes are made, or
   * none. `work` may await only the transaction's own methods.
   */
  transact<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
}

/** One write to a row. If `value` is missing, the row is deleted. */
export interface RowChange {
  readonly area: StoreArea;
  readonly key: string;
  readonly value?: unknown;
}
