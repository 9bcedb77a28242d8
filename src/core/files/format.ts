// The interface of a file format, and helpers that several formats share. A format recognises, reads and writes the
// files of one puzzle.

import type { Rules } from "../contract/rules.ts";
import { type Collection, type Credits, creditsOf, type GameData, type Verbatim } from "../game/record.ts";
import { requireLevelCount } from "../util/limits.ts";
import { count } from "../util/lists.ts";
import { attempt, type Failure, type Problem, throwInputError, unwrap } from "../util/result.ts";
import { joinNotes, withoutHash } from "./notes.ts";
import type { Source } from "./source.ts";

/**
 * How confident a format is that a file is its own. `certain` is for a signature or keys that no other format has, and
 * it beats any guess from the shape of the lines. A damaged file should still be `likely`, so that its reader can say
 * what is wrong.
 */
export const CONFIDENCE = { no: 0, possible: 1, likely: 2, strong: 3, certain: 4 } as const;

export type Confidence = (typeof CONFIDENCE)[keyof typeof CONFIDENCE];

/** The original text of a level that could not be read. It is kept so that the file can be saved back whole. */
interface UnreadLevel extends Credits {
  readonly lines: readonly string[];
}

/**
 * One level of a file, as a `Result`: the game in `value`, or the `problem` with it. A bad level keeps its place in the
 * list, so that the others keep their numbers.
 */
export type Entry<Level = unknown> = ({ readonly ok: true; readonly value: GameData<Level> } | Failure) & {
  /** The line on which the level starts, counted from 1. */
  readonly line?: number;
  /** The title of a level that could not be read. */
  readonly title?: string;
  /** The original text of a level that could not be read. */
  readonly unread?: UnreadLevel;
  /**
   * The `answer` on the level's line of a JSON Lines file. It should be a list of moves, or text in the puzzle's
   * notation. It is not checked here, because a bad answer does not make its level unreadable.
   */
  readonly answer?: unknown;
  /** Warnings about the level's text. `warningsAbout` includes them. */
  readonly warnings?: readonly Problem[];
};

/** The levels of a file, and the file's own title, author and notes. */
export interface Contents<Level = unknown> extends Credits {
  /** One entry for each level, including the bad ones. */
  readonly entries: readonly Entry<Level>[];
  /** Warnings about the whole file. */
  readonly warnings?: readonly Problem[];
}

/**
 * The levels that a format has found. `at` parses one level, and is called at most once for each. An array of entries
 * also fits this interface.
 */
export interface EntryReader<Level = unknown> {
  readonly length: number;
  at(index: number): Entry<Level> | undefined;
}

/** What a format's `read` returns. `openFile` turns it into `Contents`. */
export interface FoundContents<Level = unknown> extends Omit<Contents<Level>, "entries"> {
  readonly entries: EntryReader<Level>;
}

/**
 * What a format's `write` gets. A file that is saved back in its own format keeps even the parts that were not
 * understood.
 */
export interface CollectionToWrite<Level = unknown> extends Collection<Level> {
  /** The games together with the unreadable levels, in the file's order. It is set only when a file is saved back. */
  readonly withUnread?: readonly (GameData<Level> | UnreadLevel)[];
}

/** Returns all the levels to write, including any that could not be read. */
export const levelsToWrite = <Level>({ games, withUnread = games }: CollectionToWrite<Level>) => withUnread;

export const isUnread = (level: GameData | UnreadLevel): level is UnreadLevel => "lines" in level;

/** The result of `writeFile`. */
export interface Written {
  /** The file's content: text, or bytes for a binary format. */
  readonly content: string | Uint8Array;
  /** What the format could not hold, such as "the moves". */
  readonly dropped: readonly string[];
}

/**
 * What a format can hold besides one level. `levels` means more than one level. `position` is the position after the
 * moves, without the moves themselves. `comments` are the notes of a whole file. They are kept only when the file is
 * saved back, because other programs may not expect them.
 */
export type FormatFeature =
  "levels" | "credits" | "comments" | "solutions" | "moves" | "position" | "redo" | "time" | "recording";

/**
 * A file format of one puzzle. `read` and `write` call `throwInputError` for bad input. Use them through `openFile` and
 * `writeFile`, which turn that error into a `Result`.
 */
export interface Format<Level = unknown> {
  /** The id that `writeFile` and the command line use. */
  readonly id: string;
  /** The name that is shown to people. */
  readonly name: string;
  /** A typical name for a file of this format. Its extension also breaks a tie between formats. */
  readonly fileName: string;
  readonly holds: readonly FormatFeature[];
  /** Returns true if `write` puts this uninterpreted piece back. A format without this function keeps none. */
  keepsVerbatim?(piece: Verbatim): boolean;
  /** Claims a file only if the file as a whole fits. A binary format looks at `bytes`, and gets an empty `text`. */
  recognise(source: Source): Confidence;
  /**
   * Is asked when no format has claimed a file. If the file is nearly of this format, it returns what the file is and
   * what to do, as the end of the sentence "It seems to be …".
   */
  describeNearMiss?(source: Source): string | undefined;
  /** Set if `read` only finds the levels and parses none, so that a file may be larger than `LIMITS.documentBytes`. */
  readonly isReadByLevel?: boolean;
  read(source: Source): FoundContents<Level>;
  /**
   * Writes a file. It gets a single game unless `holds` includes `levels`. It adds to `dropped` only the losses that do
   * not already follow from `holds`.
   */
  write(collection: CollectionToWrite<Level>, dropped: string[]): string | Uint8Array;
}

/** Reads one level, so that an input error affects only that level. `keep` returns the text of a bad level. */
export function tryReadEntry<Level>(
  line: number | undefined,
  read: () => GameData<Level>,
  keep?: () => UnreadLevel,
): Entry<Level> {
  const result = attempt(read, line);
  if (result.ok) return { ok: true, value: result.value, line };
  const unread = keep?.();
  return { ...result, line, title: unread?.title, unread };
}

/**
 * Tells whether a file has one level on each line: at least half of its lines, from the first level on, look like one.
 * Version 1 of the reader needs only a single such line.
 */
export function hasLevelPerLine({ lines, readerVersion }: Source, isLevel: (line: string) => boolean): boolean {
  const first = lines.findIndex(isLevel);
  if (first < 0 || readerVersion === 1) return first >= 0;
  const content = lines.slice(first).filter(isContentLine);
  return count(content, isLevel) * 2 >= content.length;
}

/** Describes a file in which only a few lines are levels. `what` names such a line, as in "a game ID". */
export function describeStrayLevel(
  { lines }: Source,
  isLevel: (line: string) => boolean,
  what: string,
): string | undefined {
  const index = lines.findIndex(isLevel);
  return index < 0
    ? undefined
    : `text with ${what} on line ${index + 1}; give that line alone, or start the others with #`;
}

/** Reads a file with one level on each line. Text above the first level and `#` comments become the file's notes. */
export function readLevelPerLine<Level>(
  { lines, levelLimit }: Source,
  isLevel: (line: string) => boolean,
  read: (line: string) => Level,
): FoundContents<Level> {
  const first = lines.findIndex(isLevel);
  const places: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (index >= first && isContentLine(line)) requireLevelCount(places.push(index), levelLimit);
  }
  const at = (index: number) => {
    const line = lines[places[index]];
    return tryReadEntry(
      places[index] + 1,
      () => ({ level: read(line) }),
      () => ({ lines: [line] }),
    );
  };
  const entries = { length: places.length, at };
  const text = lines.filter((line, index) => line && (index < first || !isContentLine(line)));
  return { entries, notes: joinNotes(text.map(withoutHash)) };
}

/** Writes a file with one level on each line. Notes are written as `#` comments only when the file is saved back. */
export function writeLevelPerLine<Level>(
  collection: CollectionToWrite<Level>,
  write: (game: GameData<Level>) => string,
): string {
  const comments = (collection.withUnread && collection.notes?.split("\n").map((line) => `# ${line}`.trimEnd())) ?? [];
  const levels = levelsToWrite(collection).flatMap((level) => (isUnread(level) ? level.lines : write(level)));
  return `${[...comments, ...levels].join("\n")}\n`;
}

/** Returns true for a line that is neither blank nor a `#` comment. */
export const isContentLine = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** Makes the contents of a file that holds a single game. */
export const singleGameContents = <Level>(game: GameData<Level>): Contents<Level> => ({
  entries: [{ ok: true, value: game }],
});

/** Throws an input error for the first illegal move. `lines` has the line of each move in its file. */
export function requireLegal<Level>(
  rules: Rules<Level>,
  level: Level,
  moves: readonly string[],
  lines: readonly number[],
): void {
  const played = rules.play(rules.start(level), moves);
  if (!played.ok) throwInputError(`move ${played.index + 1}: ${played.problem.cause}`, lines[played.index]);
}

/** Returns the state after a game's moves. */
export function finalState<Level, State>(rules: Rules<Level, State>, { level, moves = [] }: GameData<Level>): State {
  return unwrap(rules.play(rules.start(level), moves));
}

/** Returns what a player sees after a game's moves. */
export const finalObservation = (rules: Rules, game: GameData): unknown => rules.observe(finalState(rules, game));

/** Returns a level's title, whether or not the level could be read. */
export const titleOfEntry = (entry: Entry): string | undefined => (entry.ok ? entry.value.title : entry.title);

/**
 * Collects the levels of a file that could be read. This parses every level, even in a very long file.
 *
 * @param contents - A file from `open` or `openFile`.
 * @returns The file's credits and its good games, in a form that `writeFile` takes.
 * @example
 * ```ts
 * const { games } = collectionOf(unwrap(await open(text)));
 * ```
 */
export function collectionOf<Level>(contents: Contents<Level>): Collection<Level> {
  return { ...creditsOf(contents), games: contents.entries.flatMap((entry) => (entry.ok ? [entry.value] : [])) };
}
