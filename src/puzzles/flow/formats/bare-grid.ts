// Reads letter grids that have no `W H` header. Each block of consecutive lines is a grid, a grid with a title above
// it, or text. Nothing in the file says which, so the reader decides by the look of the lines.
import {
  CONFIDENCE,
  type Confidence,
  type Entry,
  type FoundContents,
  tryReadEntry,
} from "../../../core/files/format.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { type CaptionedEntry, isComment, withCaptions } from "./captions.ts";
import { levelFromCellLabels } from "./cell-labels.ts";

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

export function recogniseBareGrids(lines: readonly string[]): Confidence {
  // A title may come first, but a file of grids has a grid within its first few blocks.
  const blocks = [...blocksOf(lines.slice(0, 1000))].slice(0, 3);
  if (blocks.some(looksLikeGrid)) return CONFIDENCE.likely;
  return blocks.some((block) => readTitled(block)?.ok) ? CONFIDENCE.possible : CONFIDENCE.no;
}

export function readBareGrids(lines: readonly string[]): FoundContents<FlowLevel> {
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
    requireLevelCount(levels.push(read));
    end = block.line - 1 + block.rows.length;
  }
  return withCaptions(levels, lines.slice(end));
}
