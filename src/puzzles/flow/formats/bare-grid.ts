// Letter grids without a header: one to each run of lines.
import { type Contents, type Entry, entryAt, LIKENESS, type Likeness } from "../../../core/files/format.ts";
import { refuse } from "../../../core/problem.ts";
import { plural, quote } from "../../../core/words.ts";
import { checkSize, type FlowLevel } from "../level.ts";
import { levelFromMarks } from "./marks.ts";

interface Block {
  readonly line: number;
  readonly rows: string[];
}

const isRow = (row: string): boolean => /^[A-Za-z\d.]+$/.test(row);

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open = false;
  for (const [index, line] of lines.entries()) {
    const row = line.trim();
    const isContent = row !== "" && !row.startsWith("#");
    if (isContent && !open) blocks.push({ line: index + 1, rows: [] });
    if (isContent) blocks[blocks.length - 1].rows.push(row);
    open = isContent;
  }
  return blocks;
}

function readBlock({ line, rows }: Block): Entry<FlowLevel> {
  return entryAt(line, () => {
    const size = checkSize(rows[0].length, rows.length);
    for (const [y, row] of rows.entries()) {
      const stray = /[^A-Za-z\d.]/.exec(row);
      if (stray) refuse(`${quote(stray[0])} is no letter, digit or dot`, line + y, stray.index + 1);
      if (row.length !== size.width)
        refuse(`the row has ${plural(row.length, "cell")}, but the first has ${size.width}`, line + y);
    }
    const marks = [...rows.join("")].map((mark) => (mark === "." ? undefined : mark));
    return { level: levelFromMarks(size, marks, (cell) => line + Math.floor(cell / size.width)) };
  });
}

/** Several rows with empty cells, as against prose. */
const looksLikeGrid = ({ rows }: Block): boolean => rows.filter((row) => isRow(row) && row.includes(".")).length > 1;

/** A block's level, with or without a title as its first line. Nothing if it is only text. */
function readTitled(block: Block): Entry<FlowLevel>[] {
  const whole = readBlock(block);
  if (whole.ok) return [whole];
  const [first, ...rows] = block.rows;
  const mayBeTitle = rows.length > 0 && !(isRow(first) && first.includes("."));
  const rest = mayBeTitle ? readBlock({ line: block.line + 1, rows }) : whole;
  if (rest.ok) return [rest];
  if (!looksLikeGrid(block)) return [];
  return [isRow(first) ? whole : rest];
}

export function recogniseBareGrids(lines: readonly string[]): Likeness {
  // A title may stand above, but a file that is a grid shows it at once.
  const blocks = blocksOf(lines.slice(0, 1000)).slice(0, 3);
  if (blocks.some(looksLikeGrid)) return LIKENESS.likely;
  return blocks.flatMap(readTitled).length > 0 ? LIKENESS.possible : LIKENESS.no;
}

export function readBareGrids(lines: readonly string[]): Contents<FlowLevel> {
  // Beside other grids, a lone word such as "2020" is a title, though it would pass for a board of one row.
  const isWord = ({ rows }: Block) => rows.length === 1 && !rows[0].includes(".");
  const blocks = blocksOf(lines);
  return { entries: (blocks.every(isWord) ? blocks : blocks.filter((block) => !isWord(block))).flatMap(readTitled) };
}
