// Opens a file, a link or pasted text: recognises its format, and lists its levels.

import type { Puzzle } from "../contract/puzzle.ts";
import { type GameData, type Origin, verbatimField } from "../game/record.ts";
import { describeShortSolutions } from "../tasks/verify.ts";
import { LIMITS } from "../util/limits.ts";
import { attempt, type Problem, type Result, throwInputError, unwrap } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { checkedPart, listEntries } from "./entries.ts";
import { CONFIDENCE, type Contents, type Entry, type Format } from "./format.ts";
import { recordTextInLink } from "./link.ts";
import { readableFormatsOf } from "./record-format.ts";
import { type FileContent, lineAt, type Source, toSource, truncateSource } from "./source.ts";

/** A file that was recognised and read. It has at least one entry, but any of its entries may be bad. */
export interface Opened<Level = unknown> extends Contents<Level> {
  /** The name that messages use for the file. */
  readonly file: string;
  /** The puzzle that the file belongs to. */
  readonly puzzle: Puzzle<Level>;
  /** The format that the file is in. */
  readonly format: Format<Level>;
  /**
   * Warnings about the whole file, and about the text of the levels that were parsed when it was opened.
   * `warningsAbout` gives the warnings of later levels.
   */
  readonly warnings: readonly Problem[];
}

const extensionOf = (name: string): string | undefined => /\.\w+$/.exec(name)?.[0].toLowerCase();

/** Returns the formats that match the source best. The content decides, and the extension only breaks a tie. */
function bestMatches<Level>(puzzles: readonly Puzzle<Level>[], source: Source, file: string) {
  const ending = extensionOf(file);
  const scored = puzzles.flatMap((puzzle) =>
    readableFormatsOf(puzzle).map((format) => {
      const named = ending !== undefined && ending === extensionOf(format.fileName) && !/txt|log/.test(ending);
      return { puzzle, format, score: format.recognise(source) + (named ? 0.5 : 0) };
    }),
  );
  const top = Math.max(...scored.map(({ score }) => score));
  return top === CONFIDENCE.no ? [] : scored.filter(({ score }) => score === top);
}

/** A long file is recognised from this many characters at its start. Otherwise every format would scan all of it. */
const SAMPLE_LENGTH = 2 ** 20;

/** No level needs a longer line. The limit is needed because readers split a whole line into its parts at once. */
const MAX_LINE_LENGTH = 2 ** 20;

const isLarge = ({ text, lineCount }: Source): boolean =>
  text.length > LIMITS.documentBytes || lineCount > LIMITS.documentLines;

function recognise<Level>(puzzles: readonly Puzzle<Level>[], source: Source, file: string) {
  const sample = truncateSource(source, SAMPLE_LENGTH);
  const found = bestMatches(puzzles, sample, file);
  const isDecided = sample === source || isLarge(source) || found[0]?.score >= CONFIDENCE.likely;
  return isDecided ? found : bestMatches(puzzles, source, file);
}

/** Refuses a large file unless it can be read one level at a time. */
function requireReadableSize(format: Format, source: Source): void {
  if (!isLarge(source)) return;
  const limit = `${LIMITS.documentBytes / 2 ** 20} MB and ${formatNumber(LIMITS.documentLines)} lines`;
  if (!format.isReadByLevel)
    throwInputError(`the file is larger than the limit of ${limit} for the format ${format.id}`);
  const { text } = source;
  for (let start = 0; start + MAX_LINE_LENGTH < text.length; ) {
    const next = text.lastIndexOf("\n", start + MAX_LINE_LENGTH) + 1;
    if (next <= start)
      throwInputError(
        `the line is longer than the limit of ${formatNumber(MAX_LINE_LENGTH)} characters`,
        lineAt(text, start),
      );
    start = next;
  }
}

function readAs<Level>(format: Format<Level>, source: Source, file: string, origin: Origin) {
  requireReadableSize(format, source);
  const contents = format.read(source);
  if (contents.entries.length === 0) throwInputError("there is no level in it");
  const inFile = (problem: Problem): Problem => ({ ...problem, file });
  const warnings = (contents.warnings ?? []).map(inFile);
  const entries = listEntries(contents.entries, ({ warnings: own = [], ...entry }, index): Entry<Level> => {
    const isChecked = index < LIMITS.checkedLevels;
    if (isChecked) for (const warning of own) warnings.push(inFile(warning));
    if (!entry.ok) return { ...entry, problem: inFile(entry.problem) };
    // The origin in a record is overwritten, because a game from a file or a link did not start here.
    const good = { ...entry, value: Object.assign(entry.value, { origin }) };
    return isChecked || own.length === 0 ? good : { ...good, warnings: own.map(inFile) };
  });
  return { ...contents, entries, warnings };
}

/**
 * Recognises the format of a file, a link or pasted text, and reads it. Unlike `open`, this is synchronous, and tries
 * only the puzzles that it is given. Use `open` for a Mines replay, whose reader has to be loaded first.
 *
 * @param puzzles - The puzzles to try.
 * @param content - The bytes or the text.
 * @param file - The name that messages use for the input.
 * @returns The puzzle, the format and an entry for each level, or the problem with the file as a whole.
 * @example
 * ```ts
 * const { entries } = unwrap(openFile([sokoban], "#####\n#@$.#\n#####", "tiny.xsb"));
 * ```
 */
export function openFile<Level>(
  puzzles: readonly Puzzle<Level>[],
  content: FileContent,
  file = "the text",
): Result<Opened<Level>> {
  const result = attempt(() => {
    const given = toSource(content);
    const linked = recordTextInLink(given.text);
    const source = linked === undefined ? given : toSource(linked);
    if (source.text.trim() === "") throwInputError("it is empty");
    let first: Result<Opened<Level>> | undefined;
    const tried = new Set<Format<Level>["read"]>();
    for (const { puzzle, format } of recognise(puzzles, source, file)) {
      if (tried.has(format.read)) continue;
      tried.add(format.read);
      const opened = attempt(() => ({
        file,
        puzzle,
        format,
        ...readAs(format, source, file, linked ? "link" : "file"),
      }));
      if (opened.ok && checkedPart(opened.value.entries).some((entry) => entry.ok)) return opened.value;
      first ??= opened;
    }
    if (first) return unwrap(first);
    return throwInputError(
      `it is in no format that Fivefold knows${puzzles.length === 1 ? ` for ${puzzles[0].id}` : ""}`,
    );
  });
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}

/** Every replay can be recognised by this many bytes at its start. The longest list of mines takes half of them. */
const REPLAY_HEAD_BYTES = 2 ** 18;

/** Does the same as `openFile`, but also opens a replay, by loading its reader. */
export async function openAnyFile<Level>(
  puzzles: readonly Puzzle<Level>[],
  content: FileContent,
  file = "the text",
): Promise<Result<Opened<Level>>> {
  const opened = openFile(puzzles, content, file);
  if (opened.ok) return opened;
  const head = attempt(() => toSource(content.slice(0, REPLAY_HEAD_BYTES)));
  const needed = puzzles
    .flatMap(({ replayFormats = [] }) => replayFormats)
    .filter(
      (format) => extensionOf(file) === extensionOf(format.fileName) || (head.ok && format.recognise(head.value)),
    );
  await Promise.all(needed.map((format) => format.loadReader()));
  return needed.length > 0 ? openFile(puzzles, content, file) : opened;
}

/**
 * Lists what is odd about one level of a file, such as a position that cannot be solved or a solution that stops short.
 *
 * @param opened - The file.
 * @param entry - One of the file's entries.
 * @returns The warnings, which `describeProblem` can format.
 */
export function warningsAbout<Level>({ file, puzzle }: Opened<Level>, entry: Entry<Level>): Problem[] {
  const causes = entry.ok
    ? [...(puzzle.rules.warnings?.(entry.value.level) ?? []), ...describeShortSolutions(puzzle, entry.value)]
    : [];
  return [...(entry.warnings ?? []), ...causes.map((cause) => ({ file, line: entry.line, cause }))];
}

/** Gives a file's only game the credits of the file, because there is no collection to keep them. */
export function withFileCredits(game: GameData, { title, author, notes, verbatim = [] }: Opened): GameData {
  const allNotes = [notes, game.notes].filter(Boolean).join("\n\n");
  return {
    ...game,
    title: game.title ?? title,
    author: game.author ?? author,
    notes: allNotes || undefined,
    ...verbatimField([...verbatim, ...(game.verbatim ?? [])]),
  };
}
