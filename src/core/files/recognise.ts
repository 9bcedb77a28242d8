// Decides which formats a file may be in. If there is none, it says what the file seems to be, and what to do about it.
import type { Puzzle } from "../contract/puzzle.ts";
import { LIMITS } from "../util/limits.ts";
import { count } from "../util/lists.ts";
import { CONFIDENCE, type Format } from "./format.ts";
import { readableFormatsOf } from "./record-format.ts";
import { type Source, truncateSource } from "./source.ts";

export interface FormatMatch<Level> {
  readonly puzzle: Puzzle<Level>;
  readonly format: Format<Level>;
  readonly score: number;
}

export const extensionOf = (name: string): string | undefined => /\.\w+$/.exec(name)?.[0].toLowerCase();

/** Returns the formats that match the source best. The content decides, and the extension only breaks a tie. */
export function bestMatches<Level>(
  puzzles: readonly Puzzle<Level>[],
  source: Source,
  file: string,
): FormatMatch<Level>[] {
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

export const isLarge = ({ text, lineCount }: Source): boolean =>
  text.length > LIMITS.documentBytes || lineCount > LIMITS.documentLines;

/** Text that holds levels or records, but that no format may read, because it would read them wrongly. */
const WRAPPED_TEXT: readonly (readonly [RegExp, string])[] = [
  [/"fivefoldBackup"\s*:/, "a Fivefold backup; restore it on the app's Backup page"],
  [
    /^\s*\[\s*\{.*"fivefold"\s*:/s,
    "a JSON array of records; put each record on a line of its own, without the brackets and commas around it",
  ],
  [/^\s*\{\\rtf/, "a document in Rich Text Format; save it as plain text"],
  [/^\s*%PDF-/, "a PDF document; copy the level into a plain text file"],
];

const describeWrappedText = ({ text }: Source): string | undefined =>
  WRAPPED_TEXT.find(([pattern]) => pattern.test(text.slice(0, 4096)))?.[1];

/** Returns the formats to try, in order. */
export function recognise<Level>(
  puzzles: readonly Puzzle<Level>[],
  source: Source,
  file: string,
): FormatMatch<Level>[] {
  if (source.readerVersion > 1 && describeWrappedText(source)) return [];
  const sample = truncateSource(source, SAMPLE_LENGTH);
  const found = bestMatches(puzzles, sample, file);
  const isDecided = sample === source || isLarge(source) || found[0]?.score >= CONFIDENCE.likely;
  return isDecided ? found : bestMatches(puzzles, source, file);
}

export const OFFICE_DOCUMENT = "a spreadsheet or a word processor's document; save it as CSV or as plain text";

/** What binary files are, by their media types. The first match counts. */
const BINARY_FILES: readonly (readonly [RegExp, string])[] = [
  [/^image/, "a picture; type the level as text, or draw it in the app's editor"],
  [/^(audio|video)/, "sound or video; choose a file of levels"],
  [/pdf/, "a PDF document; copy the level into a plain text file"],
  [/office|opendocument|msword|ms-excel|ole/, OFFICE_DOCUMENT],
  [
    /zip|tar|rar|7z|xz|zstd|compress/,
    "an archive that Fivefold cannot open; unpack it, and open its files or its folder",
  ],
  [/./, "a binary file of another program; export the levels from that program as text"],
];

function describeText(puzzles: readonly Puzzle[], source: Source): string | undefined {
  if (/^\s*<(!doctype html|html)/i.test(source.text)) return "a web page; copy the level from it, or download its file";
  for (const format of puzzles.flatMap(({ formats }) => formats)) {
    const description = format.describeNearMiss?.(source);
    if (description) return description;
  }
  const lines = source.lines.filter(Boolean);
  if (lines.length > 1 && count(lines, (line) => /^[^,;\t]{0,20}([,;\t][^,;\t]{0,20})+$/.test(line)) === lines.length)
    return "a table, but not one of a board; give each square a cell, and leave out any headings";
  return undefined;
}

/** Returns the message for a file that no format claims. */
export function describeUnknownFile(puzzles: readonly Puzzle[], source: Source): string {
  const { binaryType } = source;
  const description = binaryType
    ? BINARY_FILES.find(([pattern]) => pattern.test(binaryType))?.[1]
    : (describeWrappedText(source) ?? describeText(puzzles, truncateSource(source, SAMPLE_LENGTH)));
  if (description) return `it seems to be ${description}`;
  return `it is in no format that Fivefold knows${puzzles.length === 1 ? ` for ${puzzles[0].id}` : ""}`;
}
