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
