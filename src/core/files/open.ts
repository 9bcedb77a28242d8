// Opens a file, a link or pasted text: recognises its format, and lists its levels.

import type { Puzzle } from "../contract/puzzle.ts";
import type { Origin } from "../game/record.ts";
import { describeShortSolutions } from "../tasks/verify.ts";
import { LIMITS, requireLevelCount } from "../util/limits.ts";
import { attempt, type Problem, type Result, throwInputError, unwrap } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { isZip, openArchive } from "./archive.ts";
import { describeEncoding, withDetector } from "./encoding.ts";
import { checkedPart, listEntries } from "./entries.ts";
import { CONFIDENCE, type Entry, type Format } from "./format.ts";
import { recordTextInLink } from "./link.ts";
import type { Opened } from "./opened.ts";
import { bestMatches, describeUnknownFile, extensionOf, type FormatMatch, isLarge, recognise } from "./recognise.ts";
import { loadReplayReaders } from "./replay-format.ts";
import { bytesOf, changeSource, type FileContent, lineAt, type ReadOptions, type Source, toSource } from "./source.ts";

export { type Opened, withFileCredits } from "./opened.ts";

/** No level needs a longer line. The limit is needed because readers split a whole line into its parts at once. */
const MAX_LINE_LENGTH = 2 ** 20;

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
  requireLevelCount(contents.entries.length, source.levelLimit);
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

/** Reads a source in the first of the formats that finds a good level. If none does, the first format's result counts. */
function readFirstMatch<Level>(
  matches: readonly FormatMatch<Level>[],
  source: Source,
  file: string,
  origin: Origin,
): Opened<Level> {
  const failures: Result<Opened<Level>>[] = [];
  const tried = new Set<Format<Level>["read"]>();
  for (const { puzzle, format } of matches) {
    if (tried.has(format.read)) continue;
    tried.add(format.read);
    const opened = attempt(() => ({ file, puzzle, format, ...readAs(format, source, file, origin) }));
    if (opened.ok && checkedPart(opened.value.entries).some((entry) => entry.ok)) return opened.value;
    failures.push(opened);
  }
  return unwrap(failures[0]);
}

/** Opens a file that is not an archive. `share` is given for a file within one, and is its part of the archive's size. */
function openSingleFile<Level>(
  puzzles: readonly Puzzle<Level>[],
  content: FileContent,
  file: string,
  options: ReadOptions,
  share?: number,
): Opened<Level> {
  // Binary formats are asked first, with the bytes alone, so that their files are never decoded as text.
  if (typeof content !== "string") {
    const binary = changeSource(toSource("", options), { bytes: bytesOf(content) });
    const matches = bestMatches(puzzles, binary, file);
    if (matches[0]?.score >= CONFIDENCE.likely) return readFirstMatch(matches, binary, file, "file");
  }
  const given = toSource(content, options);
  // A link may unpack to the size of a whole file, so an archive of links could fill the memory.
  const linked = share === undefined ? recordTextInLink(given.text) : undefined;
  const whole = linked === undefined ? given : toSource(linked, options);
  const source =
    share === undefined ? whole : changeSource(whole, { expansionLimit: share * LIMITS.documentBytes + 1 });
  if (!source.binaryType && source.text.trim() === "") throwInputError("it is empty");
  const matches = recognise(puzzles, source, file);
  if (matches.length === 0) throwInputError(describeUnknownFile(puzzles, source));
  const opened = readFirstMatch(matches, source, file, linked ? "link" : "file");
  if (options.encoding !== undefined) return { ...opened, chosenEncoding: options.encoding };
  if (source.binaryType || given.encoding.startsWith("utf")) return opened;
  const notice = { file, cause: describeEncoding(given.encoding) };
  return { ...opened, guessedEncoding: given.encoding, warnings: [notice, ...opened.warnings] };
}

/**
 * Recognises the format of a file, a link or pasted text, and reads it. Unlike `open`, this is synchronous, and tries
 * only the puzzles that it is given. Use `open` for a Mines replay, whose reader has to be loaded first.
 *
 * @param puzzles - The puzzles to try.
 * @param content - The bytes or the text.
 * @param file - The name that messages use for the input.
 * @param options - The text's `encoding`, if it is not to be detected.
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
  options: ReadOptions = {},
): Result<Opened<Level>> {
  const result = attempt(() => {
    const bytes = typeof content === "string" || options.storedVersion === 1 ? undefined : bytesOf(content);
    if (!bytes || !isZip(bytes)) return openSingleFile(puzzles, content, file, options);
    return openArchive(puzzles, bytes, file, (candidates, member, name, share) =>
      openSingleFile(candidates, member, name, options, share),
    );
  });
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}

/** Every replay can be recognised by this many bytes at its start. The longest list of mines takes half of them. */
const REPLAY_HEAD_BYTES = 2 ** 18;

/** Does the same as `openFile`, but loads what the file needs: the reader of a replay, or the detector of encodings. */
export async function openAnyFile<Level>(
  puzzles: readonly Puzzle<Level>[],
  content: FileContent,
  file = "the text",
  options: ReadOptions = {},
): Promise<Result<Opened<Level>>> {
  const open = () => withDetector(() => openFile(puzzles, content, file, options));
  const replays = puzzles.flatMap(({ replayFormats = [] }) => replayFormats);
  // Any file of an archive may be a replay, and would be left out without its reader.
  if (typeof content !== "string" && isZip(bytesOf(content.slice(0, 4)))) await loadReplayReaders(replays);
  const opened = await open();
  if (opened.ok) return opened;
  // The marks of replays are ASCII, so the start of the file needs no detection of its encoding.
  const head = attempt(() => toSource(content.slice(0, REPLAY_HEAD_BYTES), { encoding: "utf-8" }));
  const needed = replays.filter(
    (format) => extensionOf(file) === extensionOf(format.fileName) || (head.ok && format.recognise(head.value)),
  );
  await loadReplayReaders(needed);
  return needed.length > 0 ? open() : opened;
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
