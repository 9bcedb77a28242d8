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

export type Area = (typeof AREAS)[number];

export interface Transaction {
  get(area: Area, key: string): Promise<unknown>;
  all(area: Area): Promise<unknown[]>;
  keys(area: Area): Promise<string[]>;
  put(area: Area, key: string, value: unknown): Promise<unknown>;
  delete(area: Area, key: string): Promise<unknown>;
}

export interface Backend {
  /**
   * Runs `work` with exclusive access, also against other tabs and processes. Either all of its writes are made, or
   * none. `work` may await only the transaction's own methods.
   */
  transact<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
}

/** One write to a row. If `value` is missing, the row is deleted. */
export interface Change {
  readonly area: Area;
  readonly key: string;
  readonly value?: unknown;
}
