// The types of what the store keeps: saves, drafts, collections, ticks and best solutions. Most of them are the rows of
// one area, so their field names are stored and must not change. `backends/row-schemas.ts` validates such rows.
import type { Status } from "../core/contract/rules.ts";
import type { ScoreFigures } from "../core/contract/scoring.ts";
import type { SessionData } from "../core/game/record.ts";

/** Identifies a level of a collection, or the level of a day. */
export interface LevelPlace {
  readonly collection: string;
  /** The level's slot, which it keeps when the collection is reordered. For a daily level it is the day. */
  readonly index: number;
  /**
   * The level's present position, counted from 0, or -1 if it has been deleted. The store fills this in whenever it may
   * differ from the slot.
   */
  readonly position?: number;
}

/** Identifies one version of a save or a draft. Each opening of a game or a draft, in any tab, is a new writer. */
export interface VersionStamp {
  readonly writer: string;
  readonly revision: number;
}

/** What lists show of a save. It is a row of the area `summaries`, apart from the moves, which may be many. */
export interface SaveSummary {
  readonly id: string;
  readonly puzzle: string;
  readonly title?: string;
  readonly place?: LevelPlace;
  /** The name of the level's preset, or its size. A list shows it for a game that has no title. */
  readonly sizeName?: string;
  readonly status: Status;
  readonly moveCount: number;
  /** The number of undo steps, including the undone ones. */
  readonly stepCount: number;
  /** This key is equal for games of the same board. A save from 0.3.1 or earlier has none until it is upgraded. */
  readonly levelKey: string;
  /** The kinds of help that this game gives to other games of its level. */
  readonly reveals?: readonly string[];
  /** Set if the game holds snapshots or a reverse game that the player has made. */
  readonly hasSnapshots?: boolean;
  readonly isPaused?: boolean;
  /**
   * True if the game's ending, if it has one, is entered in the high scores. Saves of the first release lack the field.
   */
  readonly isJudged?: boolean;
  /** When the game was last played, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly stamp: VersionStamp;
}

/** A saved game, as it is loaded or written. */
export interface SavedGame {
  readonly summary: SaveSummary;
  readonly session: SessionData;
  /** The version that the writer loaded. It is missing if the writer started the game. */
  readonly basedOn?: VersionStamp;
  /** The game's wins. They are written in the same transaction as the game, but to areas of their own. */
  readonly wins?: readonly Win[];
}

/** The time played in one version of a save. It is written when nothing but the time has changed. */
export interface TimePlayed {
  readonly id: string;
  readonly stamp: VersionStamp;
  readonly elapsedMs: number;
}

/**
 * A row of the area `collections`. The bytes of the file are in `files`, unchanged, even if some levels are invalid. A
 * collection that was created in Fivefold has an empty file.
 */
export interface StoredCollection {
  readonly id: string;
  readonly puzzle: string;
  readonly file: string;
  readonly title: string;
  readonly size: number;
  /** The `READER_VERSION` that first read the file. It is missing in a collection that release 0.3.1 stored. */
  readonly readerVersion?: number;
  /** The encoding of the file's text, if the user chose it or if it was guessed. */
  readonly encoding?: string;
}

/** A level that is being designed. The editor adds further fields, which the store does not read. */
export interface DraftRow {
  readonly id: string;
  readonly puzzle: string;
  readonly savedAt: number;
  readonly stamp?: VersionStamp;
  /** The collection that the level is meant for. */
  readonly place?: { readonly collection: string };
}

/** A draft, as it is written. */
export interface DraftSave {
  readonly draft: DraftRow & { readonly stamp: VersionStamp };
  /** The version that the writer loaded. It is missing if the writer started the draft. */
  readonly basedOn?: VersionStamp;
}

/** Records that a level has been won. `moves` is the fewest moves of any win. */
export interface Tick {
  readonly moves: number;
  readonly levelKey: string;
}

/** The ticks of one collection, by slot. This is a row of the area `wins`. */
export interface CollectionTicks {
  readonly collection: string;
  readonly ticks: Readonly<Record<number, Tick>>;
}

/** The player's best solution by one ranking. */
export interface BestSolution {
  /** The name of the deciding figure, followed by the names of the figures that break a tie. */
  readonly ranking: readonly string[];
  readonly figures: ScoreFigures;
  readonly moves: readonly string[];
}

/** The best solutions of one board. This is a row of the area `solutions`. */
export interface LevelSolutions {
  readonly puzzle: string;
  readonly levelKey: string;
  readonly level: unknown;
  readonly best: readonly BestSolution[];
}

/** What one win adds to the store. */
export interface Win {
  readonly ticks?: CollectionTicks;
  readonly solutions?: LevelSolutions;
}

/** The result of a game that a person has finished. */
export interface PlayerResult {
  readonly puzzle: string;
  readonly contest: string;
  /** The contest's name, if the contest is for a size and mode and not for one level. */
  readonly name?: string;
  readonly user: string;
  readonly at: number;
  readonly isWon: boolean;
  readonly isFair: boolean;
  readonly moves: number;
  readonly time: number;
  /** A digest of the level's hidden layout. It shows whether a layout has been played before. */
  readonly secret?: string;
  /** The figures that the Records page charts. Only a fair game of a puzzle with charts has them. */
  readonly figures?: Readonly<Record<string, number>>;
}

/** How many practice positions of one technique the player has finished. This is a row of the area `practice`. */
export interface PracticeCount {
  readonly puzzle: string;
  /** The technique's id. */
  readonly technique: string;
  readonly finished: number;
  /** How many of those were finished without a hint. */
  readonly unaided: number;
}
