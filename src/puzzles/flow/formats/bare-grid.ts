// Reads letter grids that have no `W H` header. Each block of consecutive lines is a grid, a grid with a title above
// it, or text. Nothing in the file says which, so the reader decides by the look of the lines.
import {
  CONFIDENCE,
  type Confidence,
  type Entry,
  type FoundContents,
  tryReadEntry,
} from "../../../core/files/format.ts";
import type { Source } from "../../../core/files/source.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { count, sumBy } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { type CaptionedEntry, isComment, withCaptions } from "./captions.ts";
import { areMostlyPaired, levelFromCellLabels } from "./cell-labels.ts";

interface Block {
  readonly line: number;
  readonly rows: string[];
}

const isRow = (row: string): boolean => /^[A-Za-z\d.]+$/.test(row);

/** Tells whether a line looks like a title of one word, such as "Puzzle", "Level2" or "No.1". */
export const isTitleWord = (line: string): boolean => /^\s*[A-Z][a-z]+\.?\d*$/.test(line) && /[a-z]{3}|\d/.test(line);

function* blocksOf(lines: readonly string[]): Generator<Block> {
  const isContent = (index: number) => index < lines.length && lines[index] !== "" && !isComment(lines[index]);
  for (let index = 0; index < lines.length; index++) {
    const start = index;
    while (isContent(index)) index++;
    if (index > start) yield { line: start + 1, rows: lines.slice(start, index).map((line) => line.trim()) };
  }
}

function readBlock({ line, rows }: Block): Entry<FlowLevel> {
  const read = () => {
    const size = checkSize(rows[0].length, rows.length);
    for (const [y, row] of rows.entries()) {
      const stray = /[^A-Za-z\d.]/.exec(row);
      if (stray) throwInputError(`${quote(stray[0])} is no letter, digit or dot`, line + y, stray.index + 1);
      if (row.length !== size.width)
        throwInputError(`the row has ${plural(row.length, "cell")}, but the first has ${size.width}`, line + y);
    }
    const cellLabels = [...rows.join("")].map((label) => (label === "." ? undefined : label));
    return { level: levelFromCellLabels(size, cellLabels, (cell) => line + Math.floor(cell / size.width)) };
  };
  // Grids are always written with a header, so a bad grid needs one too when it is written back among them.
  return tryReadEntry(line, read, () => ({ lines: [`${rows[0].length} ${rows.length}`, ...rows] }));
}

/** Tells a grid from prose: a grid has several rows with empty cells. */
const looksLikeGrid = ({ rows }: Block): boolean => rows.filter((row) => isRow(row) && row.includes(".")).length > 1;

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
  const entry = isTitled ? readBlock({ line: block.line + 1, rows }) : whole;
  return entry.ok || isMeantAsGrid(block) ? entry : undefined;
}

/** A file is recognised from this many lines at its start. */
const SAMPLE_LINES = 1000;

/** What people type for an empty cell in place of a dot. */
const OTHER_EMPTY_MARKS = ["-", "_", "·", "0"];

/** Returns the lines with a dot for each empty cell. Another mark counts only in a file whose grids have no dots. */
function withDots({ lines, readerVersion }: Source, lineCount?: number): readonly string[] {
  const sample = lines.slice(0, SAMPLE_LINES);
  const hasGrid = (some: readonly string[]) => [...blocksOf(some)].some(looksLikeGrid);
  const replace = (some: readonly string[], mark: string) =>
    some.map((line, index) => {
      if (!line.includes(mark)) return line;
      const dotted = line.replaceAll(mark, ".");
      const isAmongRows = [some[index - 1], some[index + 1]].some((other) => other?.length === line.length);
      return isAmongRows && isRow(dotted.trim()) ? dotted : line;
    });
  // Two zeros are a pair.
  const isEmptyMark = (mark: string) =>
    hasGrid(replace(sample, mark)) &&
    (mark !== "0" || [...blocksOf(sample)].some(({ rows }) => rows.join("").split("0").length > 3));
  const mark = readerVersion === 1 || hasGrid(sample) ? undefined : OTHER_EMPTY_MARKS.find(isEmptyMark);
  const wanted = lineCount === undefined ? lines : lines.slice(0, lineCount);
  return mark ? replace(wanted, mark) : wanted;
}

/** Tells a Flow grid with a mistake from the grid of another game. A tiny grid has too few labels to tell. */
function hasFlowLabels({ rows }: Block): boolean {
  const labels = [
    ...rows
      .filter((row) => !isTitleWord(row) && !/\s/.test(row))
      .join("")
      .replaceAll(".", ""),
  ];
  return labels.length <= 3 || areMostlyPaired(labels, 1 / 3);
}

export function recogniseBareGrids(source: Source): Confidence {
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
export function describeFilledGrid({ lines }: Source): string | undefined {
  const [block] = blocksOf(lines.slice(0, SAMPLE_LINES));
  const rows = block?.rows.map((row) => row.replaceAll(" ", "")) ?? [];
  const isFilled = rows.length > 2 && rows.every((row) => /^[A-Za-z]{3,}$/.test(row) && row.length === rows[0].length);
  return isFilled
    ? "a solved Flow board; keep only the two ends of each path, and put dots in the other cells"
    : undefined;
}

export function readBareGrids(source: Source): FoundContents<FlowLevel> {
  const lines = withDots(source);
  // In a file with other grids, a single line such as "2020" is a title, although it is also a valid board of one row.
  const isLone = ({ rows }: Block) => rows.length === 1 && !rows[0].includes(".");
  let areAllLone = true;
  for (const block of blocksOf(lines)) {
    areAllLone = isLone(block);
    if (!areAllLone) break;
  }
  const levels: (() => CaptionedEntry)[] = [];
  let end = 0;
  for (const block of blocksOf(lines)) {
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
