// What grids and links share: a board as one mark for each cell.
import type { Size } from "../../../core/geometry.ts";
import { refuse } from "../../../core/problem.ts";
import { plural, quote } from "../../../core/words.ts";
import { type FlowLevel, LETTERS, levelFromCells, pairCells } from "../level.ts";

/** Letters first and then numbers, so that A is the first pair and a written grid reads back the same. */
function rankOf(mark: string): number {
  if (/^\d+$/.test(mark)) return LETTERS.length + Number(mark);
  return mark.length === 1 && LETTERS.includes(mark) ? LETTERS.indexOf(mark) : Number.MAX_SAFE_INTEGER;
}

/** `marks` has each cell's mark, in reading order; an empty cell may be left out. `lineOf` places a cell in the file. */
export function levelFromMarks(
  size: Size,
  marks: readonly (string | undefined)[] | ReadonlyMap<number, string>,
  lineOf?: (cell: number) => number,
): FlowLevel {
  const cellsByMark = new Map<string, number[]>();
  marks.forEach((mark, cell) => {
    if (mark !== undefined && !cellsByMark.get(mark)?.push(cell)) cellsByMark.set(mark, [cell]);
  });
  const ranked: { rank: number; cells: number[] }[] = [];
  cellsByMark.forEach((cells, mark) => {
    if (cells.length !== 2) {
      const cause = `${quote(mark)} marks ${plural(cells.length, "cell")}, but a pair has two endpoints`;
      refuse(cause, lineOf?.(cells[2] ?? cells[0]));
    }
    ranked.push({ rank: rankOf(mark), cells });
  });
  const pairs = ranked.sort((one, other) => one.rank - other.rank).map(({ cells }) => cells);
  return levelFromCells(size, pairs);
}

/** By cell, its pair's number from 1, or 0. */
export function pairNumbers(level: FlowLevel): number[] {
  const numbers = new Array<number>(level.width * level.height).fill(0);
  for (const [pair, cells] of pairCells(level).entries()) for (const cell of cells) numbers[cell] = pair + 1;
  return numbers;
}
