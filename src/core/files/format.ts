// What a file format provides, and the parts that several formats share.

import type { Rules } from "../contract/rules.ts";
import { type Collection, type Credits, creditsOf, type GameData, type Verbatim } from "../game/record.ts";
import { requireLevelCount } from "../util/limits.ts";
import { attempt, type Failure, type Problem, throwInputError, unwrap } from "../util/result.ts";
import { joinNotes, withoutHash } from "./notes.ts";
import type { Source } from "./source.ts";

/**
 * How much a source looks like a format. `signed` is for a signature or keys that no other has, and beats any guess
 * from the shape of lines. A damaged file should still be `likely`, so that its reader can say why.
 */
export const LIKENESS = { no: 0, possible: 1, likely: 2, strong: 3, signed: 4 } as const;

export type Likeness = (typeof LIKENESS)[keyof typeof LIKENESS];

/** A level that could not be read, as its file had it. */
export interface UnreadLevel extends Credits {
  readonly lines: readonly string[];
}

/** One level of a file. A bad one keeps its place, so that the others keep their numbers. */
export type Entry<Level = unknown> = ({ readonly ok: true; readonly value: GameData<Level> } | Failure) & {
  readonly line?: number;
  /** The title of a level that could not be read. */
  readonly title?: string;
  readonly unread?: UnreadLevel;
  /** What is odd about the level's text. `warningsAbout` includes these. */
  readonly warnings?: readonly Problem[];
};

export interface Contents<Level = unknown> extends Credits {
  readonly entries: readonly Entry<Level>[];
  readonly warnings?: readonly Problem[];
}

/** The levels that a reader has found. `at` parses one, and is called once at most for each. An array will do too. */
export interface EntryReader<Level = unknown> {
  readonly length: number;
  at(index: number): Entry<Level> | undefined;
}

/** What a format's reader gives. `openFile` turns it into `Contents`. */
export interface FoundContents<Level = unknown> extends Omit<Contents<Level>, "entries"> {
  readonly entries: EntryReader<Level>;
}

/** What a format writes. One that is saved back in the format that it came in loses nothing that was not understood. */
export interface CollectionToWrite<Level = unknown> extends Collection<Level> {
  /** Only when it is saved back: the games, with the unread levels in their places. */
  readonly whole?: readonly (GameData<Level> | UnreadLevel)[];
}

export const levelsOf = <Level>({ games, whole = games }: CollectionToWrite<Level>) => whole;

export const isUnread = (level: GameData | UnreadLevel): level is UnreadLevel => "lines" in level;

export interface Written {
  readonly content: string | Uint8Array;
  /** What the format could not hold, such as "the moves". */
  readonly dropped: readonly string[];
}

/**
 * What a file may hold besides one level. `position` is where the moves have led, without the moves.
 * `comments` are the notes of a whole file, kept only when it is saved back, as other programs may not expect them.
 */
export type FormatFeature = "levels" | "credits" | "comments" | "solutions" | "moves" | "position" | "redo" | "time";

/**
 * `read` and `write` refuse bad input by `refuse`. Use them through `openFile` and `writeFile`, which turn that into
 * a located result.
 */
export interface Format<Level = unknown> {
  readonly id: string;
  readonly name: string;
  /** What a file of this format is usually called. Its ending also settles a tie between formats. */
  readonly fileName: string;
  readonly holds: readonly FormatFeature[];
  /** Whether `write` puts this part of a file back. Without it, the format keeps none. */
  keepsVerbatim?(piece: Verbatim): boolean;
  recognise(source: Source): Likeness;
  /** Set if `read` only finds the levels and parses none, so that a file may be larger than `LIMITS.documentBytes`. */
  readonly isReadByLevel?: boolean;
  read(source: Source): FoundContents<Level>;
  /** Gets one game unless the format holds `levels`. It adds to `dropped` only what `holds` does not tell. */
  write(collection: CollectionToWrite<Level>, dropped: string[]): string | Uint8Array;
}

/** Reads one level, so that a refusal spoils no other. `keep` gives what there is to keep of a bad one. */
export function entryAt<Level>(
  line: number | undefined,
  read: () => GameData<Level>,
  keep?: () => UnreadLevel,
): Entry<Level> {
  const result = attempt(read, line);
  if (result.ok) return { ok: true, value: result.value, line };
  const unread = keep?.();
  return { ...result, line, title: unread?.title, unread };
}

/** The contents of a format with a level on each line. What stands above the first, and `#` comments, are notes. */
export function levelPerLine<Level>(
  { lines }: Source,
  isLevel: (line: string) => boolean,
  read: (line: string) => Level,
): FoundContents<Level> {
  const first = lines.findIndex(isLevel);
  const places: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (index >= first && isContent(line)) requireLevelCount(places.push(index));
  }
  const at = (index: number) => {
    const line = lines[places[index]];
    return entryAt(
      places[index] + 1,
      () => ({ level: read(line) }),
      () => ({ lines: [line] }),
    );
  };
  const entries = { length: places.length, at };
  const text = lines.filter((line, index) => line && (index < first || !isContent(line)));
  return { entries, notes: joinNotes(text.map(withoutHash)) };
}

export function writeLevelPerLine<Level>(
  collection: CollectionToWrite<Level>,
  write: (game: GameData<Level>) => string,
): string {
  const comments = (collection.whole && collection.notes?.split("\n").map((line) => `# ${line}`.trimEnd())) ?? [];
  const levels = levelsOf(collection).flatMap((level) => (isUnread(level) ? level.lines : write(level)));
  return `${[...comments, ...levels].join("\n")}\n`;
}

export const isContent = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** The contents of a format that holds a single game. */
export const onlyGame = <Level>(game: GameData<Level>): Contents<Level> => ({ entries: [{ ok: true, value: game }] });

/** Refuses the first illegal move of a file, at its line. */
export function requireLegal<Level>(
  rules: Rules<Level>,
  level: Level,
  moves: readonly string[],
  lines: readonly number[],
): void {
  const played = rules.play(rules.start(level), moves);
  if (!played.ok) throwInputError(`move ${played.index + 1}: ${played.problem.cause}`, lines[played.index]);
}

/** The state after a game's moves. */
export function finalState<Level, State>(rules: Rules<Level, State>, { level, moves = [] }: GameData<Level>): State {
  return unwrap(rules.play(rules.start(level), moves));
}

/** The levels that could be read. */
export function collectionOf<Level>(contents: Contents<Level>): Collection<Level> {
  return { ...creditsOf(contents), games: contents.entries.flatMap((entry) => (entry.ok ? [entry.value] : [])) };
}
