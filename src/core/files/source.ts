// Turns the bytes of a file into plain text, whatever its encoding and line ends.
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { countLines } from "./line-index.ts";

/** The text of an input, normalised so that its encoding and line ends make no difference. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The lines, without line ends or trailing spaces. Line n is at index n - 1. The array is made on first use. */
  readonly lines: readonly string[];
  readonly lineCount: number;
  /** The lines, joined by LF. */
  readonly text: string;
}

/** Detects UTF-16 by its byte order mark, or by the zero byte that it puts beside every Latin letter. */
function utf16Encoding(bytes: Uint8Array): string | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && !second && third && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (!first && second && !third && fourth)) return "utf-16be";
  return undefined;
}

function decodeAs(encoding: string | undefined, bytes: Uint8Array, fatal: boolean): string | undefined {
  if (!encoding) return undefined;
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    if (encoding === "utf-8") return decoder.decode(bytes);
    // Node 20 reads Windows-1252 as Latin-1 unless the decoder is in streaming mode.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

const declaredEncoding = (bytes: Uint8Array): string | undefined =>
  /<\?xml[^>]*encoding=["']([\w-]+)/i.exec(String.fromCharCode(...bytes.subarray(0, 400)))?.[1];

/**
 * Decodes the bytes of a file. Valid UTF-8 is read as UTF-8 even if an XML declaration names another encoding, because
 * text editors change a file's encoding without changing its first line.
 */
export function decodeText(bytes: Uint8Array): string {
  return (
    decodeAs(utf16Encoding(bytes), bytes, false) ??
    decodeAs("utf-8", bytes, true) ??
    decodeAs(declaredEncoding(bytes)?.replace(/^utf-?16.*/i, ""), bytes, true) ??
    decodeAs("windows-1252", bytes, false) ??
    ""
  );
}

/** The Markdown code fence that a chat or a forum puts around a level. */
const CODE_FENCE = /(?<=^|\n)```\w*(?=\n|$)/g;

/** The lookbehind keeps the matching time linear on a long run of spaces. */
const TRAILING_SPACES = /(?<![^\S\n])[^\S\n]+(?=\n|$)/g;

function sourceOf(bytes: Uint8Array, text: string): Source {
  let lines: string[] | undefined;
  return {
    bytes,
    text,
    lineCount: countLines(text),
    get lines() {
      lines ??= text.split("\n");
      return lines;
    },
  };
}

/** Returns the start of a source: at most that many characters, ending at a line break where possible. */
export function truncateSource(source: Source, characters: number): Source {
  const { bytes, text } = source;
  if (text.length <= characters) return source;
  const end = text.lastIndexOf("\n", characters);
  return sourceOf(bytes, text.slice(0, end > characters / 2 ? end : characters));
}

export const FILE_TOO_LARGE = `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;

/** The bytes or the text of a file. */
export type FileContent = Uint8Array | ArrayBuffer | string;

/** Decodes and normalises a file. Throws an input error if the file is too large. */
export function toSource(given: FileContent): Source {
  const content = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (content.length > LIMITS.fileBytes) throwInputError(FILE_TOO_LARGE);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  // Byte order marks can be anywhere in files that were concatenated. Web pages add no-break spaces, and DOS adds a
  // Ctrl+Z.
  const clean = (typeof content === "string" ? content : decodeText(bytes))
    .replaceAll("\ufeff", "")
    .replaceAll("\u001a", "")
    .replaceAll("\u00a0", " ")
    .replace(/\r\r?\n|\r/g, "\n")
    .replace(TRAILING_SPACES, "");
  const source = sourceOf(bytes, clean.includes("```") ? clean.replace(CODE_FENCE, "") : clean);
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
