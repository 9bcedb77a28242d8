// The input that a format reads: a file's bytes, and its text with the differences between systems taken out.
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { decodeText, FIRST_ENCODINGS } from "./encoding.ts";
import { countLines } from "./line-index.ts";

/**
 * The version of the rules that find the levels in a file. A stored collection is read again by the version that first
 * read it, because ticks and saves refer to its levels by number. Release 0.3.1 has version 1.
 *
 * A change that adds, removes or alters a level of a file that already opens needs a new version.
 */
export const READER_VERSION = 2;

/** How to read a file. */
export interface ReadOptions {
  /** The name of the text's encoding, such as `gbk`. Without it, the encoding is detected. */
  readonly encoding?: string;
  /** Set only for the file of a stored collection. It is the `READER_VERSION` that first read the file. */
  readonly storedVersion?: number;
}

/** The text of an input, normalised so that its encoding and line ends make no difference. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The lines, without line ends or trailing spaces. Line n is at index n - 1. The array is made on first use. */
  readonly lines: readonly string[];
  readonly lineCount: number;
  /** The lines, joined by LF. It is empty if the file is binary. */
  readonly text: string;
  /** The same text with its trailing spaces and tabs. In a table, a trailing tab stands for an empty cell. */
  readonly untrimmedText: string;
  /** The standard name of the encoding that the text was read in. */
  readonly encoding: string;
  /** The encoding that the user has chosen. A binary format reads the text within its file in that encoding. */
  readonly chosenEncoding?: string;
  /** The media type of a file that is not text. */
  readonly binaryType?: string;
  /** The `READER_VERSION` whose rules apply. */
  readonly readerVersion: number;
  /** The most levels that the file may have. A collection that is already stored has no limit. */
  readonly levelLimit: number;
  /** The size in bytes to which run-length encoding may expand the file. The files of an archive share one such limit. */
  readonly expansionLimit: number;
}

/** The Markdown code fence that a chat or a forum puts around a level. Version 1 does not know the one of tildes. */
const BACKTICK_FENCE = /(?<=^|\n)```\w*(?=\n|$)/g;
const TILDE_FENCE = /(?<=^|\n)~~~\w*(?=\n|$)/g;

/** The lookbehind keeps the matching time linear on a long run of spaces. */
const TRAILING_SPACES = /(?<![^\S\n])[^\S\n]+(?=\n|$)/g;

type SourceFacts = Omit<Source, "lines" | "lineCount">;

function sourceOf(facts: SourceFacts): Source {
  let lines: string[] | undefined;
  return {
    ...facts,
    lineCount: countLines(facts.text),
    get lines() {
      lines ??= facts.text.split("\n");
      return lines;
    },
  };
}

/** Copies a source with some changes. Spreading it would split its text into lines. */
export function changeSource(source: Source, changes: Partial<SourceFacts>): Source {
  const { bytes, text, untrimmedText, encoding, binaryType, readerVersion, levelLimit, expansionLimit } = source;
  return sourceOf({
    bytes,
    text,
    untrimmedText,
    encoding,
    chosenEncoding: source.chosenEncoding,
    binaryType,
    readerVersion,
    levelLimit,
    expansionLimit,
    ...changes,
  });
}

/** Returns the start of a source: at most that many characters, ending at a line break where possible. */
export function truncateSource(source: Source, characters: number): Source {
  const { text } = source;
  if (text.length <= characters) return source;
  const end = text.lastIndexOf("\n", characters);
  return changeSource(source, { text: text.slice(0, end > characters / 2 ? end : characters) });
}

export const FILE_TOO_LARGE = `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;

/** The bytes or the text of a file. */
export type FileContent = Uint8Array | ArrayBuffer | string;

/** Returns the bytes of a file. Throws an input error if the file is too large. */
export function bytesOf(given: FileContent): Uint8Array {
  const content = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (content.length > LIMITS.fileBytes) throwInputError(FILE_TOO_LARGE);
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** Decodes and normalises a file. Throws an input error if the file is too large. */
export function toSource(content: FileContent, { encoding, storedVersion }: ReadOptions = {}): Source {
  const bytes = bytesOf(content);
  const readerVersion = storedVersion ?? READER_VERSION;
  const isFirstVersion = readerVersion === 1;
  const decoded =
    typeof content === "string"
      ? { text: content, encoding: "utf-8" }
      : decodeText(bytes, { encoding, candidates: isFirstVersion ? FIRST_ENCODINGS : undefined });
  const binaryType = isFirstVersion ? undefined : decoded.binaryType;
  // Byte order marks can be anywhere in files that were concatenated. Web pages add no-break spaces, and DOS adds a
  // Ctrl+Z.
  const untrimmedText = (binaryType ? "" : isFirstVersion ? decoded.text : decoded.text.replaceAll("\0", ""))
    .replaceAll("\ufeff", "")
    .replaceAll("\u001a", "")
    .replaceAll("\u00a0", " ")
    .replace(/\r\r?\n|\r/g, "\n");
  let text = untrimmedText.replace(TRAILING_SPACES, "");
  if (text.includes("```")) text = text.replace(BACKTICK_FENCE, "");
  if (!isFirstVersion && text.includes("~~~")) text = text.replace(TILDE_FENCE, "");
  const source = sourceOf({
    bytes,
    text,
    // Only a text with tabs needs the second copy, which would double the memory that a large file takes.
    untrimmedText: untrimmedText.includes("\t") ? untrimmedText : text,
    encoding: decoded.encoding,
    chosenEncoding: encoding,
    binaryType,
    readerVersion,
    levelLimit: storedVersion === undefined ? LIMITS.levels : Number.POSITIVE_INFINITY,
    expansionLimit: Math.max(text.length, LIMITS.documentBytes),
  });
  if (source.lineCount > LIMITS.fileLines)
    throwInputError(`the file has more than the limit of ${formatNumber(LIMITS.fileLines)} lines`);
  return source;
}

/** Returns the number of the line that holds an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}
