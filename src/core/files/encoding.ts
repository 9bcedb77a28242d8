// Turns the bytes of a file into text. This is the only place that does so. Bytes that are not plain Unicode go to the
// library jschardet, which is large, and so is loaded only for them.
import type { detect } from "jschardet";
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";

/** The encodings that the app offers, each with its name for people. The keys are the WHATWG Encoding Standard's names. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  "windows-1252": "Windows-1252 (Western European)",
  "windows-1250": "Windows-1250 (Central European)",
  "windows-1251": "Windows-1251 (Cyrillic)",
  "koi8-r": "KOI8-R (Cyrillic)",
  "windows-1253": "Windows-1253 (Greek)",
  "windows-1254": "Windows-1254 (Turkish)",
  gb18030: "GB18030 (Simplified Chinese)",
  big5: "Big5 (Traditional Chinese)",
  shift_jis: "Shift JIS (Japanese)",
  "euc-jp": "EUC-JP (Japanese)",
  "euc-kr": "EUC-KR (Korean)",
  "utf-8": "UTF-8",
};

const WESTERN = "windows-1252";

/** The encodings that release 0.3.1 could read. */
export const FIRST_ENCODINGS = ["utf-8", "utf-16le", "utf-16be", WESTERN];

/** The encodings that the detector chooses from. A few titles are too little text to tell more than these apart. */
const DETECTED_ENCODINGS = [...FIRST_ENCODINGS, "windows-1251", "gb18030", "cp932"];

/** Common names of encodings that `TextDecoder` knows by another name. The detector uses some of them. */
const ALIASES: Readonly<Record<string, string>> = {
  cp932: "shift_jis",
  cp936: "gbk",
};

/** The detector is given at most this many bytes. */
const SAMPLE_BYTES = 64 * 1024;

type Detector = { readonly detect: typeof detect };

/** The part of Node that loads a package synchronously. A browser has no such thing. */
interface NodeGlobals {
  readonly process?: { getBuiltinModule?(id: "module"): { createRequire(from: string): (id: string) => Detector } };
}

let detector: Detector | undefined;
/** How often the detector was needed before it had been loaded. That happens only in a browser. */
let missedCount = 0;

function getDetector(): Detector | undefined {
  const node = (globalThis as NodeGlobals).process?.getBuiltinModule?.("module");
  detector ??= node?.createRequire(import.meta.url)("jschardet");
  if (!detector) missedCount++;
  return detector;
}

/**
 * Runs a function that reads a file. If the function needed the detector, and a browser had not loaded it yet, this loads
 * it and runs the function again. Without this, a browser takes text of an unknown encoding for Windows-1252.
 */
export async function withDetector<Value>(read: () => Value): Promise<Value> {
  const before = missedCount;
  const value = read();
  if (missedCount === before) return value;
  detector = await import("jschardet");
  return read();
}

/** Returns the standard name of an encoding, or undefined if there is no such encoding. */
function standardName(name: string): string | undefined {
  try {
    return new TextDecoder(Object.hasOwn(ALIASES, name.toLowerCase()) ? ALIASES[name.toLowerCase()] : name).encoding;
  } catch {
    return undefined;
  }
}

/** The text of a file, and how it was read. */
export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
  /** Set if the bytes are not text at all. It is their media type, such as `image/png`. */
  readonly binaryType?: string;
}

function decodeAs(encoding: string, bytes: Uint8Array): DecodedText {
  const decoder = new TextDecoder(encoding);
  // Node 20 reads Windows-1252 as Latin-1 unless the decoder is in streaming mode.
  const text =
    encoding === "utf-8" ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode();
  return { text, encoding };
}

function decodeValidUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Returns the encoding that a byte order mark or an XML declaration names. */
function statedEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 400));
  if (start.startsWith("\xff\xfe")) return "utf-16le";
  if (start.startsWith("\xfe\xff")) return "utf-16be";
  // A declaration of Unicode in bytes that are not Unicode is left over from before an editor saved the file.
  return standardName(/<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1] ?? "");
}

/** Returns the lines that are not ASCII. In a file of levels, the boards would otherwise outweigh the few titles. */
function linesBeyondAscii(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  const isLineEnd = (at: number) => at >= bytes.length || bytes[at] === 10 || bytes[at] === 13;
  for (let at = 0, start = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (bytes[at] >= 0x80) {
      for (at = Math.max(start, at - 200); !isLineEnd(at) && sample.length < SAMPLE_BYTES; at++) sample.push(bytes[at]);
      sample.push(10);
    }
    if (isLineEnd(at)) start = at + 1;
  }
  return Uint8Array.from(sample);
}

/**
 * Returns the kind of UTF-16 in which the text is mostly ASCII, as every level is. The detector prefers letters to
 * punctuation, and so takes a board or JSON for Chinese in the other byte order.
 */
function utf16ByteOrder(bytes: Uint8Array): string {
  const zerosAt = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  return zerosAt(1) >= zerosAt(0) ? "utf-16le" : "utf-16be";
}

/** The control characters that no text file has. Tabs, line ends, NUL, Ctrl+Z and Escape do occur in text. */
const isBinaryByte = (byte: number): boolean => (byte > 0 && byte < 8) || (byte > 13 && byte < 26);

/** How to decode a file. */
export interface DecodeOptions {
  /** The encoding that the user has chosen. It overrules everything else. */
  readonly encoding?: string;
  /** The only encodings that the detector may choose. */
  readonly candidates?: readonly string[];
}

/** Decodes the bytes of a file. Throws an input error if the chosen encoding does not exist. */
export function decodeText(
  bytes: Uint8Array,
  { encoding, candidates = DETECTED_ENCODINGS }: DecodeOptions = {},
): DecodedText {
  if (encoding !== undefined) {
    const unknown = `there is no encoding ${quote(encoding)}; use a name such as gbk, shift_jis or windows-1251`;
    return decodeAs(standardName(encoding) ?? throwInputError(unknown), bytes);
  }
  const utf8 = decodeValidUtf8(bytes);
  // Some collections have a NUL on a line between their levels. Any other NUL suggests UTF-16 or a binary file.
  if (utf8 !== undefined && !(utf8.includes("\0") && /[^\r\n]\0/.test(utf8))) return { text: utf8, encoding: "utf-8" };
  const stated = statedEncoding(bytes);
  if (stated) return decodeAs(stated, bytes);

  const start = bytes.subarray(0, SAMPLE_BYTES);
  const sample = utf8 !== undefined || start.includes(0) ? start : linesBeyondAscii(bytes);
  const found = getDetector()?.detect(sample, { detectEncodings: [...candidates] });
  if (found?.encoding?.startsWith("utf-16")) return decodeAs(utf16ByteOrder(start), bytes);
  if (found?.encoding) return decodeAs(standardName(found.encoding) ?? WESTERN, bytes);
  const decoded = decodeAs(utf8 === undefined ? WESTERN : "utf-8", bytes);
  // The detector needs words, so it does not know a bare board in UTF-16. That is plain text once its NULs are gone.
  const text = decoded.text.replaceAll("\0", "");
  const type = found?.mimeType ?? "application/octet-stream";
  const isBinary = type !== "application/octet-stream" || start.some(isBinaryByte);
  return { ...decoded, text, ...(isBinary && { binaryType: type }) };
}

/** Returns the notice for a file that is not Unicode, because its encoding may have been guessed wrongly. */
export const describeEncoding = (encoding: string): string =>
  `the text is not UTF-8, and was read as ${ENCODINGS[encoding] ?? encoding}`;
