// The interface of a back end, which stores values by area and key. An area is like a table of a database. The back
// ends are IndexedDB for the app, a folder for the terminal, and memory. `docs/internals/storage.md` lists the areas.

import type { HighScore } from "../../core/contract/scoring.ts";
import type { SettingValue } from "../../core/contract/settings.ts";
import type { SessionData } from "../../core/game/record.ts";
import type { Additions, Arrangement } from "../collections/edits.ts";
import type {
  CollectionTicks,
  DraftRow,
  LevelSolutions,
  PlayerResult,
  PracticeCount,
  SaveSummary,
  StoredCollection,
} from "../row-types.ts";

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
  "practice",
] as const;

export type StoreArea = (typeof AREAS)[number];

/** The type of the rows of each area. */
export interface AreaRows {
  summaries: SaveSummary;
  sessions: SessionData;
  collections: StoredCollection;
  files: Uint8Array | string;
  settings: readonly [scope: string, key: string, value: SettingValue];
  arrangements: Arrangement;
  additions: Additions;
  drafts: DraftRow;
  scores: HighScore;
  results: PlayerResult[];
  wins: CollectionTicks;
  solutions: LevelSolutions;
  practice: PracticeCount;
}

export interface Transaction {
  get<Area extends StoreArea>(area: Area, key: string): Promise<AreaRows[Area] | undefined>;
  all<Area extends StoreArea>(area: Area): Promise<AreaRows[Area][]>;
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
