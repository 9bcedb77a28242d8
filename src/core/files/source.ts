// Turns the bytes of a file into plain text, whatever its encoding and line ends.
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import { countLines } from "./line-index.ts";

/** An input, with everything removed that depends only on how it was saved. */
export interface Source {
  readonly bytes: Uint8Array;
  /** Without line ends or trailing spaces. Line n is at index n - 1. The array is made on first use. */
  readonly lines: readonly string[];
  readonly lineCount: number;
  /** The lines, joined by LF. */
  readonly text: string;
}

/** UTF-16 is known by its mark, or by the zero bytes that it puts beside every Latin letter. */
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
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

const declaredEncoding = (bytes: Uint8Array): string | undefined =>
  /<\?xml[^>]*encoding=["']([\w-]+)/i.exec(String.fromCharCode(...bytes.subarray(0, 400)))?.[1];

/** Valid UTF-8 is taken as such whatever it declares: editors change a file's encoding but not its first line. */
export function decode(bytes: Uint8Array): string {
  return (
    decodeAs(utf16Encoding(bytes), bytes, false) ??
    decodeAs("utf-8", bytes, true) ??
    decodeAs(declaredEncoding(bytes)?.replace(/^utf-?16.*/i, ""), bytes, true) ??
    decodeAs("windows-1252", bytes, false) ??
    ""
  );
}

/** What a chat or a forum puts around a level. */
const CODE_FENCE = /(?<=^|\n)```\w*(?=\n|$)/g;

/** Looking behind keeps the time linear on a long run of spaces. */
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

/** The source up to its last line break within that many characters. */
export function truncateSource(source: Source, characters: number): Source {
  const { bytes, text } = source;
  if (text.length <= characters) return source;
  const end = text.lastIndexOf("\n", characters);
  return sourceOf(bytes, text.slice(0, end > characters / 2 ? end : characters));
}

export const FILE_TOO_LARGE = `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;

export type Content = Uint8Array | ArrayBuffer | string;

export function toSource(given: Content): Source {
  const content = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (content.length > LIMITS.fileBytes) throwInputError(FILE_TOO_LARGE);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  // Marks can stand anywhere in files that were joined; web pages add no-break spaces, and DOS a Ctrl+Z.
  const clean = (typeof content === "string" ? content : decode(bytes))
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

/** The line on which an offset into a text lies. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}
