// Reads a zip archive of level files as one collection. A folder is opened in the same way, by packing it as a zip first.
import { unzipSync, zipSync } from "fflate";
import type { Puzzle } from "../contract/puzzle.ts";
import { LIMITS, requireLevelCount } from "../util/limits.ts";
import { sumBy } from "../util/lists.ts";
import { attempt, type Problem, type Result, throwInputError } from "../util/result.ts";
import { formatNumber, plural } from "../util/text.ts";
import { checkedPart, listEntries } from "./entries.ts";
import { CONFIDENCE, type Entry, type Format } from "./format.ts";
import { joinNotes } from "./notes.ts";
import { type Opened, withFileCredits } from "./opened.ts";
import { OFFICE_DOCUMENT } from "./recognise.ts";

/** A file in an archive or a folder. Its path has `/` between folders. */
export interface ArchivedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** A zip starts with the header of its first file. An empty one starts with its closing record. */
export const isZip = (bytes: Uint8Array): boolean => ["80,75,3,4", "80,75,5,6"].includes(bytes.subarray(0, 4).join());

/** Returns true for the files and folders that systems add by themselves, such as `.DS_Store` and `__MACOSX`. */
export const isHiddenPath = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX|Thumbs\.db$|desktop\.ini$)/.test(path);

/** Throws an input error if an archive or a folder holds too much. Call it for each file, before reading that file. */
export function requireArchiveSize(fileCount: number, byteCount: number): void {
  if (fileCount > LIMITS.archiveFiles)
    throwInputError(`it holds more than the limit of ${formatNumber(LIMITS.archiveFiles)} files; open fewer at a time`);
  if (byteCount > LIMITS.documentBytes)
    throwInputError(
      `its files are larger than the limit of ${LIMITS.documentBytes / 2 ** 20} MB; open them one by one`,
    );
}

/** Sorts `level2` before `level10`. The order ignores the locale, because stored collections depend on it. */
function sortByPath(files: readonly ArchivedFile[]): ArchivedFile[] {
  const keyOf = (path: string) =>
    `${path.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${path}`;
  const keyed = files.map((file) => ({ file, key: keyOf(file.path) }));
  return keyed.sort((one, other) => (one.key < other.key ? -1 : 1)).map(({ file }) => file);
}

/** Packs the files of a folder. The same files always give the same bytes, so that a collection finds its progress. */
export function packFolder(files: readonly ArchivedFile[]): Uint8Array {
  const byPath = Object.fromEntries(sortByPath(files).map(({ path, bytes }) => [path, bytes]));
  return zipSync(byPath, { level: 0, mtime: "2000-01-01T12:00" });
}

function unpack(zip: Uint8Array): ArchivedFile[] {
  let [fileCount, byteCount] = [0, 0];
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }) => {
    if (name === "[Content_Types].xml" || name === "META-INF/manifest.xml")
      throwInputError(`it seems to be ${OFFICE_DOCUMENT}`);
    if (name.endsWith("/") || isHiddenPath(name)) return false;
    byteCount += Math.max(size, originalSize);
    requireArchiveSize(++fileCount, byteCount);
    return true;
  };
  let unpacked: Result<Record<string, Uint8Array>>;
  try {
    unpacked = attempt(() => unzipSync(zip, { filter }));
  } catch {
    return throwInputError(
      "the zip is damaged, has a password or uses a rare compression; unpack it, and open its folder",
    );
  }
  if (!unpacked.ok) throwInputError(unpacked.problem.cause);
  return sortByPath(Object.entries(unpacked.value).map(([path, bytes]) => ({ path, bytes })));
}

/** The format of an opened archive. No puzzle lists it, because it cannot be written. */
const zipFormat = <Level>(): Format<Level> => ({
  id: "zip",
  name: "Zip archive",
  fileName: "levels.zip",
  holds: [],
  recognise: () => CONFIDENCE.no,
  read: () => throwInputError("an archive is read file by file"),
  write: () => throwInputError("Fivefold does not write archives"),
});

/** Opens one file of an archive. `share` is the part of the archive's limits that the file may use, from 0 to 1. */
type OpenMember<Level> = (
  puzzles: readonly Puzzle<Level>[],
  bytes: Uint8Array,
  file: string,
  share: number,
) => Opened<Level>;

/** Returns a file's name without its folders and its extension. A number, as in `screen.12`, is no extension. */
const titleOfPath = (path: string): string => path.replace(/^.*[\\/]|\.[a-z]\w*$/gi, "");

/** Returns a level of one of several files. Its title says which file it is from, and it gets that file's author. */
function creditedEntry<Level>(member: Opened<Level>, index: number): Entry<Level> {
  const entry = member.entries[index];
  const name = titleOfPath(member.file);
  const titleFor = (title?: string) =>
    member.entries.length === 1 ? (title ?? name) : `${member.title ?? name}: ${title ?? index + 1}`;
  if (!entry.ok) return { ...entry, title: titleFor(entry.title) };
  const game = member.entries.length === 1 ? withFileCredits(entry.value, member) : entry.value;
  return { ...entry, value: { ...game, title: titleFor(game.title), author: game.author ?? member.author } };
}

function joinMembers<Level>(members: readonly Opened<Level>[]) {
  const [{ title, author, notes, verbatim }] = members;
  const places = members.flatMap((member) => member.entries.map((_, index) => ({ member, index })));
  const at = (place: number) => {
    const { member, index } = places[place];
    return members.length === 1 ? member.entries[index] : creditedEntry(member, index);
  };
  // A line number means nothing in the archive as a whole. Problems keep theirs, because they name their own file.
  const entries = listEntries({ length: places.length, at }, (entry) => ({ ...entry, line: undefined }));
  if (members.length === 1) return { title, author, notes, verbatim, entries };
  const noted = members.filter((member) => member.entries.length > 1 && member.notes);
  return {
    entries,
    notes: joinNotes(noted.map((member) => `${member.title ?? titleOfPath(member.file)}\n${member.notes}\n`)),
  };
}

/**
 * Opens the files of a zip in the order of their paths, and joins their levels. The puzzle is the one that most of the
 * files belong to. Files without a level of that puzzle are left out, with one warning.
 */
export function openArchive<Level>(
  puzzles: readonly Puzzle<Level>[],
  zip: Uint8Array,
  file: string,
  openMember: OpenMember<Level>,
): Opened<Level> {
  const files = unpack(zip);
  const total = sumBy(files, ({ bytes }) => bytes.length) || 1;
  const open = ({ path, bytes }: ArchivedFile, candidates: readonly Puzzle<Level>[]) =>
    attempt(() => {
      const opened = openMember(candidates, bytes, `${file}/${path}`, bytes.length / total);
      const [first] = opened.entries;
      if (!first.ok && !checkedPart(opened.entries).some(({ ok }) => ok))
        throwInputError(first.problem.cause, first.problem.line);
      return opened;
    });
  const guesses = files.map((one) => open(one, puzzles));
  const filesOf = (puzzle: Puzzle<Level>) => sumBy(guesses, (one) => Number(one.ok && one.value.puzzle === puzzle));
  const puzzle = puzzles.reduce((best, other) => (filesOf(other) > filesOf(best) ? other : best));
  // A stored collection is read again with its puzzle alone, and must then have the same levels.
  const results = guesses.map((one, index) =>
    puzzles.length === 1 || (one.ok && one.value.puzzle === puzzle) ? one : open(files[index], [puzzle]),
  );
  const members = results.flatMap((one) => (one.ok ? [one.value] : []));
  const skipped = results.flatMap((one, index) => {
    const guess = guesses[index];
    if (one.ok) return [];
    const { line, cause } = guess.ok
      ? { line: undefined, cause: `it belongs to ${guess.value.puzzle.id}` }
      : guess.problem;
    return [`${files[index].path.slice(-80)}${line ? `, line ${line}` : ""}: ${cause}`];
  });
  if (members.length === 0)
    throwInputError(files.length === 0 ? "it holds no files" : `none of its files has a level (${skipped[0]})`);
  requireLevelCount(
    sumBy(members, ({ entries }) => entries.length),
    LIMITS.levels,
  );
  const leftOut = skipped.length === 1 ? "1 file was" : `${plural(skipped.length, "file")} were`;
  const warnings: Problem[] = skipped.length > 0 ? [{ file, cause: `${leftOut} left out (${skipped[0]})` }] : [];
  return {
    ...joinMembers(members),
    file,
    puzzle,
    format: zipFormat(),
    guessedEncoding: members.find(({ guessedEncoding }) => guessedEncoding)?.guessedEncoding,
    chosenEncoding: members[0].chosenEncoding,
    warnings: [...warnings, ...members.flatMap((member) => member.warnings)],
  };
}
