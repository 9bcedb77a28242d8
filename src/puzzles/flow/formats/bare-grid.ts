// Reads letter grids that have no `W H` header. Each block of consecutive lines is a grid, a grid with a title above
// it, or text. Nothing in the file says which, so the reader decides by the look of the lines.
import { CONFIDENCE, type Confidence, type Entry, type FoundContents } from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { count, sumBy } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { type CaptionedEntry, isComment, withCaptions } from "./captions.ts";
import { areMostlyPaired } from "./cell-labels.ts";
import type { GridSource } from "./feature-lines.ts";
import { labelsOfCells, readGridEntry } from "./grid-level.ts";

/** The lines of a file, with a dot for each empty cell. */
interface GridFile {
  readonly source: GridSource;
  readonly lines: readonly string[];
  /** Whether rows may have `#` for a hole and `+` for a bridge. */
  readonly allowsSigns: boolean;
}

interface Block {
  readonly line: number;
  readonly rows: string[];
  readonly file: GridFile;
}

/** Finds a character that cannot be a cell. */
const findStray = (row: string, allowsSigns: boolean) => (allowsSigns ? /[^A-Za-z\d.#+]/ : /[^A-Za-z\d.]/).exec(row);

const isRow = (row: string, allowsSigns: boolean): boolean => row !== "" && !findStray(row, allowsSigns);

const isSokobanRow = (line: string): boolean => /^ *#[#@+$*. _-]*#$/.test(line) && /[@$*]/.test(line);

/** Sokoban's rows have `#`, `+` and dots too. This looks in a file's first lines for a row with a worker or a crate. */
export const hasSokobanRow = ({ text }: Source): boolean => text.split("\n", SAMPLE_LINES).some(isSokobanRow);

const fileOf = (source: GridSource, lines = source.lines): GridFile => ({
  source,
  lines,
  allowsSigns: source.readerVersion > 1 && !hasSokobanRow(source),
});

/** Tells whether a line looks like a title of one word, such as "Puzzle", "Level2" or "No.1". */
export const isTitleWord = (line: string): boolean => /^\s*[A-Z][a-z]+\.?\d*$/.test(line) && /[a-z]{3}|\d/.test(line);

/**
 * Tells whether the first or the last line of a block, which starts with `#`, is a row. Otherwise it is a comment that is
 * as long as the rows by chance, such as "#No.1" or a dividing line.
 */
function isRowWithHole(row: string, rows: readonly string[]): boolean {
  const labels = [...row.replace(/[#+.]/g, "")];
  if (labels.length === 0) return /[.+]/.test(row) || rows.some((other) => /#/.test(other) && /[^#]/.test(other));
  const cells = rows.join("");
  return labels.every((label) => cells.split(label).length === 3) || (/[.+]/.test(row) && !/[a-z]{2}|No/.test(row));
}

function* blocksOf(file: GridFile): Generator<Block> {
  const { lines, allowsSigns } = file;
  const mayBeRow = (index: number) =>
    allowsSigns &&
    isRow(lines[index].trim(), true) &&
    [lines[index - 1], lines[index + 1]].some((other) => other?.length === lines[index].length);
  const isContent = (index: number) =>
    index < lines.length && lines[index] !== "" && (!isComment(lines[index]) || mayBeRow(index));
  for (let index = 0; index < lines.length; index++) {
    let start = index;
    while (isContent(index)) index++;
    const all = lines.slice(start, index).map((line) => line.trim());
    const isKept = (row: string) => !isComment(row) || isRowWithHole(row, all);
    const rows = all.slice(all.findIndex(isKept), all.findLastIndex(isKept) + 1);
    start += all.findIndex(isKept);
    if (rows.length > 0) yield { line: start + 1, rows, file };
  }
}

function readBlock({ line, rows, file }: Block): Entry<FlowLevel> {
  const findCells = () => {
    const size = checkSize(rows[0].length, rows.length);
    for (const [y, row] of rows.entries()) {
      const stray = findStray(row, file.allowsSigns);
      if (stray) throwInputError(`${quote(stray[0])} is no letter, digit or dot`, line + y, stray.index + 1);
      if (row.length !== size.width)
        throwInputError(`the row has ${plural(row.length, "cell")}, but the first has ${size.width}`, line + y);
    }
    const labels = labelsOfCells([...rows.join("")].map((label) => (label === "." ? undefined : label)));
    return { size, labels, lineOfRow: (y: number) => line + y };
  };
  // Grids are always written with a header, so a bad grid needs one too when it is written back among them.
  const keptLines = () => [`${rows[0].length} ${rows.length}`, ...rows];
  return readGridEntry(file.source, [line, line + rows.length - 1], findCells, keptLines);
}

/** Tells a grid from prose: a grid has several rows with empty cells. */
const looksLikeGrid = ({ rows, file }: Block): boolean =>
  count(rows, (row) => isRow(row, file.allowsSigns) && row.includes(".")) > 1;

/** Two words of the same length, one above the other, are taken for a grid even if it is not a valid one. */
const isMeantAsGrid = (block: Block): boolean =>
  looksLikeGrid(block) ||
  block.rows.some((row, y) => !/\s/.test(row) && !isTitleWord(row) && row.length === block.rows[y + 1]?.length);

/** Reads a block's level, skipping the first line if that is a title. Returns undefined if the block is only text. */
function readTitled(block: Block): Entry<FlowLevel> | undefined {
  const whole = readBlock(block);
  if (whole.ok) return whole;
  const [first, ...rows] = block.rows;
  // A first line that is as wide as the grid, or has empty cells, is a bad row unless it clearly consists of words.
  const isBadRow = first.length === rows[0]?.length || /\.\./.test(first);
  const isTitled = rows.length > 0 && (isTitleWord(first) || /\s/.test(first) || !isBadRow);
  const entry = isTitled ? readBlock({ ...block, line: block.line + 1, rows }) : whole;
  return entry.ok || isMeantAsGrid(block) ? entry : undefined;
}

/** A file is recognised from this many lines at its start. */
const SAMPLE_LINES = 1000;

/** What people type for an empty cell in place of a dot. */
const OTHER_EMPTY_MARKS = ["-", "_", "·", "0"];

/** Returns the lines with a dot for each empty cell. Another mark counts only in a file whose grids have no dots. */
function withDots(source: GridSource, lineCount?: number): GridFile {
  const { lines, readerVersion } = source;
  const file = fileOf(source);
  const sample = lines.slice(0, SAMPLE_LINES);
  const hasGrid = (some: readonly string[]) => [...blocksOf({ ...file, lines: some })].some(looksLikeGrid);
  const replace = (some: readonly string[], mark: string) =>
    some.map((line, index) => {
      if (!line.includes(mark)) return line;
      const dotted = line.replaceAll(mark, ".");
      const isAmongRows = [some[index - 1], some[index + 1]].some((other) => other?.length === line.length);
      return isAmongRows && isRow(dotted.trim(), file.allowsSigns) ? dotted : line;
    });
  // Two zeros are a pair.
  const isEmptyMark = (mark: string) =>
    hasGrid(replace(sample, mark)) &&
    (mark !== "0" || [...blocksOf({ ...file, lines: sample })].some(({ rows }) => rows.join("").split("0").length > 3));
  const mark = readerVersion === 1 || hasGrid(sample) ? undefined : OTHER_EMPTY_MARKS.find(isEmptyMark);
  const wanted = lineCount === undefined ? lines : lines.slice(0, lineCount);
  return { ...file, lines: mark ? replace(wanted, mark) : wanted };
}

/** Tells a Flow grid with a mistake from the grid of another game. A tiny grid has too few labels to tell. */
function hasFlowLabels({ rows }: Block): boolean {
  const labels = [
    ...rows
      .filter((row) => !isTitleWord(row) && !/\s/.test(row))
      .join("")
      .replace(/[.#+]/g, ""),
  ];
  // Mazes and the maps of other games have `#` too, so with it even a tiny grid must have pairs.
  return (labels.length <= 3 && !rows.some((row) => row.includes("#"))) || areMostlyPaired(labels, 1 / 3);
}

export function recogniseBareGrids(source: GridSource): Confidence {
  const isLenient = source.readerVersion === 1;
  // A title may come first, but a file of grids has a grid within its first few blocks.
  const all = [...blocksOf(withDots(source, SAMPLE_LINES))];
  const blocks = all.slice(0, 3);
  const isValid = (block: Block) => readTitled(block)?.ok === true;
  if (blocks.some((block) => looksLikeGrid(block) && (isLenient || isValid(block) || hasFlowLabels(block))))
    return CONFIDENCE.likely;
  if (!blocks.some(isValid)) return CONFIDENCE.no;
  // A word such as "2020" or "noon" is a valid board too, so it counts only if the file is not mostly other text.
  const otherLines = sumBy(all, (block) => (isValid(block) ? 0 : block.rows.length));
  return isLenient || otherLines <= count(all, isValid) ? CONFIDENCE.possible : CONFIDENCE.no;
}

/** Describes a grid in which every cell has a letter, as solvers print their answers. */
export function describeFilledGrid(source: Source): string | undefined {
  const [block] = blocksOf(fileOf(source, source.lines.slice(0, SAMPLE_LINES)));
  const rows = block?.rows.map((row) => row.replaceAll(" ", "")) ?? [];
  const isFilled = rows.length > 2 && rows.every((row) => /^[A-Za-z]{3,}$/.test(row) && row.length === rows[0].length);
  return isFilled
    ? "a solved Flow board; keep only the two ends of each path, and put dots in the other cells"
    : undefined;
}

export function readBareGrids(source: GridSource): FoundContents<FlowLevel> {
  const file = withDots(source);
  const { lines } = file;
  // In a file with other grids, a single line such as "2020" is a title, although it is also a valid board of one row.
  const isLone = ({ rows }: Block) => rows.length === 1 && !rows[0].includes(".");
  let areAllLone = true;
  for (const block of blocksOf(file)) {
    areAllLone = isLone(block);
    if (!areAllLone) break;
  }
  const levels: (() => CaptionedEntry)[] = [];
  let end = 0;
  for (const block of blocksOf(file)) {
    if (!areAllLone && isLone(block)) continue;
    // Only parsing tells whether any other block is a level or text.
    if (!isMeantAsGrid(block) && !readTitled(block)) continue;
    const start = end;
    const read = () => {
      const entry = readTitled(block) ?? readBlock(block);
      return { above: lines.slice(start, (entry.line ?? block.line) - 1), entry };
    };
    requireLevelCount(levels.push(read), source.levelLimit);
    end = block.line - 1 + block.rows.length;
  }
  return withCaptions(levels, lines.slice(end));
}
