// The plain JSON forms of a game and of a collection. A save, a link, a replay and a captured loss are all one
// versioned record. These fields are stored and documented in docs/formats.md, so their names must not change.
import type { Rules } from "../contract/rules.ts";
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";

/** A part of a file that Fivefold does not interpret. It is kept so that it can be written back. */
export interface Verbatim {
  /** `comment` for comment lines, `xml` for XML markup, or `schema` for the attributes that name an XML schema. */
  readonly kind: string;
  /** Where the text was in its file. Each format names its own places. */
  readonly place: string;
  readonly text: string;
  /** The line that the text was next to. */
  readonly line?: string;
  /** How many equal lines came before `line`. */
  readonly repeat?: number;
}

/** The fields of credits that a person can read and edit. */
export type CreditKey = "title" | "author" | "notes";

/** The descriptive text of a level or a collection. */
export interface Credits {
  /** The title, in one line. */
  readonly title?: string;
  /** The author, in one line. */
  readonly author?: string;
  /** Free text, which may have several lines. */
  readonly notes?: string;
  /** Comments and markup from the file, which are kept so that they can be written back. */
  readonly verbatim?: readonly Verbatim[];
}

/** A sequence of moves that is stored with a level. It is not guaranteed to solve the level. */
export interface Solution {
  /** The title that the file gives the moves, such as "Best solution". */
  readonly title?: string;
  /** Free text about the moves. */
  readonly notes?: string;
  /** The moves, from the start of the level. */
  readonly moves: readonly string[];
  /** For a game in progress, how many of the moves are made. The rest were undone. */
  readonly position?: number;
  /** Set if the moves are those of reverse play, which starts from the solved position. */
  readonly isReverse?: boolean;
  /** The kinds of help that a snapshot's game had. Only a snapshot that was made in Fivefold has this list. */
  readonly help?: readonly string[];
}

/** The title under which a game in progress is stored beside its level. */
export const SAVED_GAME = "Saved game";

/** Returns true if stored moves are a game in progress, and so do not claim to solve the level. */
export const isSavedGame = ({ position, title = "" }: Solution): boolean =>
  position !== undefined || /^save/i.test(title);

/** Returns true if stored moves are a position to go back to: a saved game, a snapshot or a reverse game. */
export const isSnapshot = (stored: Solution): boolean =>
  isSavedGame(stored) || stored.isReverse === true || /^snapshot/i.test(stored.title ?? "");

/** Returns true for a snapshot or a reverse game that was made in Fivefold, and did not come from a file of levels. */
export const isOwnSnapshot = ({ help }: Solution): boolean => help !== undefined;

/** Where a game can come from: it was started here, or opened from a file or a link. */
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
  /** The game already had moves when it was opened. */
  loaded: "loaded",
  /** The player has continued a replay from one of its positions. */
  takenOver: "taken-over",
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

/** The entry of a record's `help` which says that a hint or a warning has named the technique with this id. */
export const techniqueHelp = (id: string): string => `technique:${id}`;

/** The `mode` of a daily level. */
export const DAILY_MODE = "daily";

/** A level and the moves made on it. Every format reads into this type, and writes from it. */
export interface GameData<Level = unknown> extends Credits {
  /** The starting position, as the puzzle's JSON. */
  readonly level: Level;
  /** The moves that lead to the present position. */
  readonly moves?: readonly string[];
  /** The undone moves that follow them. */
  readonly redo?: readonly string[];
  /** How many moves each undo step holds, over `moves` and then `redo`. Without it, each move is a step. */
  readonly steps?: readonly number[];
  /** The time played, in milliseconds. */
  readonly elapsedMs?: number;
  /** What the pointer did and when, in the encoding that `readRecording` reads. */
  readonly recording?: string;
  /** Whether the game was started here, or opened from a file or a link. */
  readonly origin?: Origin;
  /** How the level was dealt, such as its grade, if that matters for high scores and the level does not show it. */
  readonly mode?: string;
  /** The kinds of help that the player has had, such as `hint`. */
  readonly help?: readonly string[];
  /** The solutions, snapshots and reverse games that are stored with the level. */
  readonly solutions?: readonly Solution[];
}

/** The latest version of the record that can be read. A record is written with the lowest version that holds it. */
const LATEST_RECORD_VERSION = 2;

/** A game together with its puzzle and its version. A save, a link and a replay are all this JSON. */
export interface GameRecord<Level = unknown> extends GameData<Level> {
  /** The version of the record format. */
  readonly fivefold: number;
  /** The id of the puzzle. */
  readonly puzzle: string;
}

/** What a save holds of its game. */
export interface SessionData {
  readonly record: GameRecord;
}

/** A list of levels or games, with credits of its own. */
export interface Collection<Level = unknown> extends Credits {
  /** The games, in order. A level is a game without moves. */
  readonly games: readonly GameData<Level>[];
}

/** Returns an object with the `verbatim` field, or without it if the list is empty. */
export const verbatimField = (verbatim?: readonly Verbatim[]): Credits => (verbatim?.length ? { verbatim } : {});

export const creditsOf = ({ title, author, notes, verbatim }: Credits): Credits => ({
  title,
  author,
  notes,
  ...verbatimField(verbatim),
});

/** Returns the lowest version of the record that can hold all these games. */
export const recordVersionFor = <Level>(rules: Rules<Level>, games: readonly GameData<Level>[]): number =>
  games.reduce((version, { level }) => Math.max(version, rules.recordVersion?.(level) ?? 1), 1);

export function toRecord<Level>(
  { id, rules }: { readonly id: string; readonly rules: Rules<Level> },
  game: GameData<Level>,
): GameRecord<Level> {
  return { fivefold: recordVersionFor(rules, [game]), puzzle: id, ...game };
}

/**
 * Removes unknown fields from the level of a stored game. Releases up to 0.3.1 ignored such fields, and a backup could
 * bring them into the store. A level that is invalid for another reason is left as it is.
 */
export function withoutUnknownFields<Data extends GameData & { readonly fivefold?: number }>(
  rules: Rules,
  game: Data,
): Data {
  const level = rules.check(game.level, { dropUnknownFields: true, recordVersion: game.fivefold });
  return level.ok ? { ...game, level: level.value } : game;
}

/** Refuses a record of another version or another puzzle. Plain game data names neither, so it is accepted. */
export function requireRecordOf(
  id: string,
  { fivefold = 1, puzzle = id }: { fivefold?: number; puzzle?: string },
): void {
  if (fivefold > LATEST_RECORD_VERSION)
    throwInputError(`the record is of version ${fivefold}, which needs a newer Fivefold`);
  if (!Number.isInteger(fivefold) || fivefold < 1) throwInputError(`there is no record version ${fivefold}`);
  if (puzzle !== id) throwInputError(`the record is of the puzzle ${quote(puzzle)}`);
}
