// Reads grids whose cells are separated: by commas, semicolons or tabs, as a spreadsheet saves them, or by spaces, as
// `show` prints them. A header is optional, and one file may have several grids with blank lines between them.
import {
  CONFIDENCE,
  type Confidence,
  type Entry,
  type FoundContents,
  isContentLine,
} from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote, splitCells } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { hasSokobanRow } from "./bare-grid.ts";
import { type CaptionedEntry, isComment, withCaptions } from "./captions.ts";
import { areMostlyPaired } from "./cell-labels.ts";
import { type GridSource, HOLE } from "./feature-lines.ts";
import { isSign, labelsOfCells, readGridEntry } from "./grid-level.ts";

/** A file that has several separators uses the first of these. Spaces come last, as they also follow commas. */
const SEPARATORS = ["\t", ";", ",", " "];

/** A file is recognised from this many lines at its start. That is room for the tallest board of two columns. */
const SAMPLE_LINES = 5100;

/** Among this many lines at the top of a file, there must be nearly as many rows as lines of text. */
const TOP_LINES = 100;
const CAPTION_LINES = 3;

const isEmptyMark = (cell: string): boolean => /^[._·–—-]?$/.test(cell);

const cellsOf = (line: string, separator: string): string[] =>
  separator === " " ? line.trim().split(/ +/) : splitCells(line, separator);

/** Tells a row that starts with a hole from a comment: it has no word, and is more than a list of numbers. */
function startsWithHole(line: string, separator: string): boolean {
  const [first, ...rest] = cellsOf(line, separator);
  const isShort = (cell: string) => cell.length <= 1 || /^\d+$/.test(cell);
  return first === HOLE && rest.every(isShort) && rest.some((cell) => !/^[1-9]/.test(cell) || separator !== " ");
}

/** Tells a row from text. Between spaces only short labels count, because any sentence has spaces too. */
function isRow(line: string, separator: string): boolean {
  if (isComment(line) && !startsWithHole(line, separator)) return false;
  if (!(separator === " " ? line.trim() : line).includes(separator) || line.startsWith("sep=")) return false;
  return cellsOf(line, separator).every((cell) => (separator === " " ? cell.length <= 4 : !/\s/.test(cell)));
}

/** Consecutive rows of cells. `line` is the line of the first, counted from 1. */
interface Table {
  readonly line: number;
  readonly rows: readonly (readonly string[])[];
}

/** Yields the index of the first line of each run of rows, and the index after its last. */
function* runsOfRows(lines: readonly string[], separator: string): Generator<[start: number, end: number]> {
  for (let index = 0; index < lines.length; index++) {
    const start = index;
    // A line without a word in it that follows a row is a row too, even if it lacks its separators.
    const continues = (line: string) => index > start && isContentLine(line) && !/\p{L}{3}/u.test(line);
    while (index < lines.length && (isRow(lines[index], separator) || continues(lines[index]))) index++;
    const cells = index - start === 1 ? cellsOf(lines[start], separator) : [];
    // A single line is a board only if it has an empty cell. Otherwise it is a title, such as "No 1".
    if (
      index - start > 1 ||
      (cells.some(isEmptyMark) && areMostlyPaired(labelsIn(cells).filter((label) => !isSign(label))))
    )
      yield [start, index];
  }
}

const tableAt = (lines: readonly string[], [start, end]: [number, number], separator: string): Table => ({
  line: start + 1,
  rows: lines.slice(start, end).map((line) => cellsOf(line, separator)),
});

/** Returns the label of each cell. `0` is an empty cell, unless there are two of them and other empty cells besides. */
function labelsIn(cells: readonly string[]): (string | undefined)[] {
  const plain = cells.map((cell) => cell.replace(/^0+(?=\d+$)/, ""));
  const isZeroLabel = plain.some(isEmptyMark) && count(plain, (cell) => cell === "0") === 2;
  return plain.map((cell) => (isEmptyMark(cell) || (cell === "0" && !isZeroLabel) ? undefined : cell));
}

const widthOf = (rows: Table["rows"]): number => rows.reduce((widest, { length }) => Math.max(widest, length), 0);

/**
 * Removes the blank rows and columns after a board whose own empty cells all have a mark. Spreadsheets leave those
 * behind. If the board has blank cells too, they may be part of it.
 */
function withoutBlankMargin(rows: Table["rows"]): Table["rows"] {
  const filled = rows
    .slice(0, rows.findLastIndex((row) => row.some(Boolean)) + 1)
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
  const isFull = filled.every((row) => row.length === filled[0].length && row.every(Boolean));
  return isFull && labelsIn(filled.flat()).includes(undefined) ? filled : rows;
}

/** Describes what leaves the size of a table in doubt, if anything does. */
function describeDoubt(rows: Table["rows"], width: number): string | undefined {
  if (rows.some((row) => row.length !== width)) return "the rows differ in length";
  if (!rows[rows.length - 1].some(Boolean)) return "the last row is blank";
  return rows.some((row) => row[width - 1]) ? undefined : "the last column is blank";
}

function readTable(source: GridSource, { line, rows: given }: Table, separator: string): Entry<FlowLevel> {
  const rows = withoutBlankMargin(given);
  const width = separator === " " ? rows[0].length : widthOf(rows);
  const short = rows.findIndex((row) => row.length !== width);
  const findCells = () => {
    const size = checkSize(width, rows.length);
    if (short >= 0 && separator === " ")
      throwInputError(`the row has ${plural(rows[short].length, "cell")}, but the first has ${width}`, line + short);
    const labels = labelsIn(rows.flatMap((row) => [...row, ...new Array<string>(width - row.length).fill("")]));
    const lineOf = (cell: number) => line + Math.floor(cell / width);
    const stray = labels.findIndex((label) => label !== undefined && !isSign(label) && !/^[\p{L}\p{N}]+$/u.test(label));
    if (stray >= 0)
      throwInputError(`the cell ${quote(labels[stray] ?? "")} is neither empty nor a label`, lineOf(stray));
    return { size, labels: labelsOfCells(labels), lineOfRow: (y: number) => line + y };
  };
  // Grids are always written with a header and spaces, so a bad grid needs them too when it is written back.
  const keptLines = () => [`${width} ${rows.length}`, ...rows.map((row) => row.map((cell) => cell || ".").join(" "))];
  const entry = readGridEntry(source, [line, line + given.length - 1], findCells, keptLines);
  const doubt = entry.ok && describeDoubt(rows, width);
  if (!doubt) return entry;
  const cause = `${doubt}, and the board is taken to be ${width}x${rows.length}; a dot in each empty cell makes its size clear`;
  return { ...entry, warnings: [...(entry.warnings ?? []), { line, cause }] };
}

/** Tells whether a row holds only the width and the height of the rows below it, in either order. */
function isHeaderOf(first: readonly string[], rows: Table["rows"]): boolean {
  const sides = first.filter(Boolean).join(" ");
  return sides === `${widthOf(rows)} ${rows.length}` || sides === `${rows.length} ${widthOf(rows)}`;
}

/** Tells whether a row is a title: it has a word that is no label, and no more than its first cells are filled. */
function isTitleOf(first: readonly string[], rows: Table["rows"]): boolean {
  const words = first.slice(0, first.findLastIndex(Boolean) + 1);
  const isWord = (cell: string) => /\p{L}/u.test(cell) && cell.length > 1 && !rows.some((row) => row.includes(cell));
  return !words.some(isEmptyMark) && words.some(isWord) && words.length < widthOf(rows);
}

/** Reads a table whose first row may be a header or a title. Such a row could also be part of the board, which wins. */
function readHeaded(
  source: GridSource,
  table: Table,
  separator: string,
): Entry<FlowLevel> & { readonly isAfterHeader?: boolean } {
  const whole = readTable(source, table, separator);
  const [first, ...rows] = table.rows;
  if (whole.ok || rows.length === 0) return whole;
  if (isHeaderOf(first, rows))
    return { ...readTable(source, { line: table.line + 1, rows }, separator), isAfterHeader: true };
  return isTitleOf(first, rows) ? readTable(source, { line: table.line + 1, rows }, separator) : whole;
}

/** Returns the lines of a file. Trailing tabs are kept if they separate cells, because they then give the board's size. */
function linesOf({ text, untrimmedText }: Source, separator: string, lineCount?: number): string[] {
  const lines = text.split("\n", lineCount);
  if (separator !== "\t") return lines;
  const untrimmed = untrimmedText.split("\n", lines.length);
  return untrimmed.map((line, index) => (line.includes("\t") ? line : lines[index]));
}

function confidenceWith(source: GridSource, separator: string): Confidence {
  const top = linesOf(source, separator, TOP_LINES).filter((line) => isContentLine(line) || isRow(line, separator));
  const rowCount = count(top, (line) => isRow(line, separator));
  if (rowCount === 0 || top.length - rowCount > rowCount + CAPTION_LINES) return CONFIDENCE.no;
  const lines = linesOf(source, separator, SAMPLE_LINES);
  let best: Confidence = CONFIDENCE.no;
  let tried = 0;
  for (const run of runsOfRows(lines, separator)) {
    const table = tableAt(lines, run, separator);
    const labels = labelsIn(table.rows.flat());
    // A list of numbers with no gap before a row's last number is more likely a flowfree spec.
    const isEmpty = (cell: string) => isEmptyMark(cell) || cell === "0";
    const hasGap = table.rows.some((row) => row.slice(0, row.findLastIndex(Boolean) + 1).some(isEmpty));
    const hasLetters = separator !== " " && labels.some((label) => label && /\p{L}/u.test(label));
    if (hasGap || hasLetters) {
      if (readHeaded(source, table, separator).ok) return CONFIDENCE.strong;
      const pairLabels = labels.filter((label) => !isSign(label));
      if (labels.includes(undefined) && areMostlyPaired(pairLabels, 2 / 3)) best = CONFIDENCE.likely;
    }
    if (++tried === 3) break;
  }
  return best;
}

/** Finds the separator with which the file's first tables are boards, or else nearly boards. */
export function recogniseTables(source: GridSource): { separator: string; confidence: Confidence } | undefined {
  if (source.readerVersion === 1 || hasSokobanRow(source)) return undefined;
  const found = SEPARATORS.map((separator) => ({ separator, confidence: confidenceWith(source, separator) }));
  const best = found.reduce((one, other) => (other.confidence > one.confidence ? other : one));
  return best.confidence === CONFIDENCE.no ? undefined : best;
}

export function readTables(source: GridSource, separator: string): FoundContents<FlowLevel> {
  const lines = linesOf(source, separator);
  // A spreadsheet fills a line of text up with separators, and Excel may name the separator on the first line.
  const textOf = (start: number, end?: number) =>
    lines
      .slice(start, end)
      .map((line) =>
        line.startsWith("sep=") ? "" : line.slice(0, line.search(/(?<![,;\s])[,;\s]*$/)).replace(/^"(.*)"$/, "$1"),
      );
  const levels: (() => CaptionedEntry)[] = [];
  let top = 0;
  for (const run of runsOfRows(lines, separator)) {
    const start = top;
    const read = () => {
      const { isAfterHeader, ...entry } = readHeaded(source, tableAt(lines, run, separator), separator);
      const line = entry.line ?? run[0] + 1;
      const text = textOf(start, isAfterHeader ? run[0] : line - 1);
      const hasSizeLine = /^\d+ +\d+$/.test(text.at(-1) ?? "");
      const above = hasSizeLine ? text.slice(0, -1) : text;
      // An empty row directly below a title may be the board's first row, or only a gap.
      const isBelowTitle = Boolean(text.at(-1)) && !isAfterHeader && !hasSizeLine;
      if (!entry.ok || !isBelowTitle || cellsOf(lines[line - 1], separator).some(Boolean)) return { above, entry };
      const cause = "it is not clear whether this empty row is part of the board; remove it, or put a dot in it";
      return {
        above,
        entry: { ok: false as const, line, problem: { line, cause }, unread: { lines: lines.slice(...run) } },
      };
    };
    requireLevelCount(levels.push(read), source.levelLimit);
    top = run[1];
  }
  return withCaptions(levels, textOf(top));
}
