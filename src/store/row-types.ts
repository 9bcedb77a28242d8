import type { Status } from "../core/contract/rules.ts";
import type { Figures } from "../core/contract/scoring.ts";
import type { SessionData } from "../core/game/record.ts";

/** A level of a collection. */
export interface Place {
  readonly collection: string;
  /** The level's slot, which it keeps when the collection is reordered. */
  readonly index: number;
  /** Where it now stands, from 0; -1 once it has been deleted. The store fills it in where it may differ from the slot. */
  readonly position?: number;
}

/** One version of a save: the nth that a writer made. Each opening of a game, in any tab, is a new writer. */
export interface Stamp {
  readonly writer: string;
  readonly revision: number;
}

/** What lists need of a save, kept apart from its moves, which may be many. */
export interface Summary {
  readonly id: string;
  readonly puzzle: string;
  readonly title?: string;
  readonly place?: Place;
  readonly status: Status;
  readonly moveCount: number;
  /** How many undo steps the game has, the undone ones included. */
  readonly stepCount: number;
  /** Equal for games of the same board. A save of a release up to 0.3.1 has none until it has been upgraded. */
  readonly levelKey: string;
  /** The kinds of help that this game gives to other games of its level. */
  readonly reveals?: readonly string[];
  readonly isPaused?: boolean;
  /** Whether the records have been told of its games that have ended. The first release kept none, and never says. */
  readonly isJudged?: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly savedAt: number;
  readonly stamp: Stamp;
}

export interface Save {
  readonly summary: Summary;
  readonly session: SessionData;
  /** The version that the writer started from, if it did not start the game. */
  readonly basedOn?: Stamp;
  /** They are stored in the same transaction as the game, but apart from it. */
  readonly wins?: readonly Win[];
}

/** How long one version of a save has been played, where nothing else has changed. */
export interface TimePlayed {
  readonly id: string;
  readonly stamp: Stamp;
  readonly elapsedMs: number;
}

/** A file of levels. Its bytes are kept as they came, bad levels and all. One that was begun here has no file. */
export interface StoredCollection {
  readonly id: string;
  readonly puzzle: string;
  readonly file: string;
  readonly title: string;
  readonly size: number;
}

/** A level being designed. Whatever else it holds is the editor's business. */
export interface Draft {
  readonly id: string;
  readonly puzzle: string;
  readonly savedAt: number;
  readonly stamp?: Stamp;
  /** The collection that it is meant for. */
  readonly place?: { readonly collection: string };
}

export interface DraftSave {
  readonly draft: Draft & { readonly stamp: Stamp };
  /** The version that the writer started from, if it did not begin the draft. */
  readonly basedOn?: Stamp;
}

/** A level has been won, in this many moves at best. */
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
  /** The figure that decides, and then those that settle a tie. */
  readonly ranking: readonly string[];
  readonly figures: Figures;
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
