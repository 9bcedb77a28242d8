import type { Rules } from "../contract/rules.ts";
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";

/** A part of a file that Fivefold does not interpret. It is kept so that it can be written back. */
export interface Verbatim {
  /** `comment` for comment lines, `xml` for XML markup, or `schema` for the attributes that name an XML schema. */
  readonly kind: string;
  /** Where the text stood, in the terms of its format. */
  readonly place: string;
  readonly text: string;
  /** The line that the text stood beside, and how many like it came before that line. */
  readonly line?: string;
  readonly repeat?: number;
}

/** The fields of credits that a person can read and edit. */
export type CreditKey = "title" | "author" | "notes";

export interface Credits {
  readonly title?: string;
  readonly author?: string;
  readonly notes?: string;
  readonly verbatim?: readonly Verbatim[];
}

/** A line of play that is kept with a level. It is not trusted to solve it. */
export interface Solution {
  readonly title?: string;
  readonly notes?: string;
  readonly moves: readonly string[];
  /** For a game in progress, how many of the moves are made. The rest were undone. */
  readonly position?: number;
}

export const ORIGINS = ["new", "file", "link"] as const;

export type Origin = (typeof ORIGINS)[number];

/** Kinds of help that the engine records. A record may name others, which are kept. */
export const HELP = {
  practice: "practice",
  secondBoard: "second-board",
  undoneLoss: "undone-loss",
  undoneWin: "undone-win",
  restarted: "restarted",
  /** A hint or a solution was shown in a game that this one restarts. */
  helpedBefore: "helped-before",
  /** It had moves in it when it was opened. */
  loaded: "loaded",
  solution: "solution",
  /** Moves came from the clipboard. */
  pasted: "pasted",
  hint: "hint",
  solver: "solver",
  insight: "insight",
  bot: "bot",
  /** The game was opened in the editor while it was being played. */
  editor: "editor",
  /** The game is one that a bot did not win under the exerciser. */
  capture: "capture",
} as const;

/** The `mode` of a day's level. */
export const DAILY_MODE = "daily";

/** A level plus its moves: what every format reads into and writes from. */
export interface GameData<Level = unknown> extends Credits {
  readonly level: Level;
  /** The moves that lead to the present position. */
  readonly moves?: readonly string[];
  /** The undone moves that follow them. */
  readonly redo?: readonly string[];
  /** How many moves each undo step holds, over `moves` and then `redo`. Without it, each move is a step. */
  readonly steps?: readonly number[];
  readonly elapsedMs?: number;
  readonly origin?: Origin;
  /** How the level was dealt, where that matters to records and the level does not tell: its grade, for example. */
  readonly mode?: string;
  readonly help?: readonly string[];
  readonly solutions?: readonly Solution[];
}

export const RECORD_VERSION = 1;

/** A save, a link and a replay are all this JSON. */
export interface GameRecord<Level = unknown> extends GameData<Level> {
  readonly fivefold: typeof RECORD_VERSION;
  readonly puzzle: string;
}

/** What a save holds of its game. */
export interface SessionData {
  readonly record: GameRecord;
}

export interface Collection<Level = unknown> extends Credits {
  readonly games: readonly GameData<Level>[];
}

/** The `verbatim` field, which is left out when there is nothing in it. */
export const verbatimField = (verbatim?: readonly Verbatim[]): Credits => (verbatim?.length ? { verbatim } : {});

export const creditsOf = ({ title, author, notes, verbatim }: Credits): Credits => ({
  title,
  author,
  notes,
  ...verbatimField(verbatim),
});

export function toRecord<Level>(puzzle: string, game: GameData<Level>): GameRecord<Level> {
  return { fivefold: RECORD_VERSION, puzzle, ...game };
}

/**
 * Removes unknown fields from the level of a stored game. Releases up to 0.3.1 ignored such fields, and a backup could
 * bring them into the store. A level that is invalid for another reason is left as it is.
 */
export function withoutUnknownFields<Data extends GameData>(rules: Rules, game: Data): Data {
  const level = rules.check(game.level, { dropUnknownFields: true });
  return level.ok ? { ...game, level: level.value } : game;
}

/** Refuses a record of another version or puzzle. Plain game data names neither, and passes. */
export function requireRecordOf(
  id: string,
  { fivefold = RECORD_VERSION, puzzle = id }: { fivefold?: number; puzzle?: string },
): void {
  if (fivefold > RECORD_VERSION) throwInputError(`the record is of version ${fivefold}, which needs a newer Fivefold`);
  if (fivefold !== RECORD_VERSION) throwInputError(`there is no record version ${fivefold}`);
  if (puzzle !== id) throwInputError(`the record is of the puzzle ${quote(puzzle)}`);
}
