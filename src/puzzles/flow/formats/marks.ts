// What grids and links share: a board as one mark for each cell.
import type { Size } from "../../../core/geometry.ts";
import { refuse } from "../../../core/problem.ts";
import { plural, quote } from "../../../core/words.ts";
import { type FlowLevel, LETTERS, levelFromCells, pairCells } from "../level.ts";

/** Letters first and then numbers, so that A is the first pair and a written grid reads back the same. */
function rank(mark: string): number {
  if (/^\d+$/.test(mark)) return LETTERS.length + Number(mark);
  return mark.length === 1 && LETTERS.includes(mark) ? LETTERS.indexOf(mark) : Number.MAX_SAFE_INTEGER;
}

/** `marks` has nothing for an empty cell. `lineOf` places a cell in the file. */
export function levelFromMarks(
  size: Size,
  marks: readonly (string | undefined)[],
  lineOf?: (cell: number) => number,
): FlowLevel {
  const cellsByMark = new Map<string, number[]>();
  for (const [cell, mark] of marks.entries()) {
    if (mark === undefined) continue;
    if (!cellsByMark.has(mark)) cellsByMark.set(mark, []);
    cellsByMark.get(mark)?.push(cell);
  }
  for (const [mark, cells] of cellsByMark) {
    if (cells.length === 2) continue;
    refuse(
      `${quote(mark)} marks ${plural(cells.length, "cell")}, but a pair has two endpoints`,
      lineOf?.(cells[2] ?? cells[0]),
    );
  }
  const pairs = [...cellsByMark].sort(([a], [b]) => rank(a) - rank(b)).map(([, cells]) => cells);
  return levelFromCells(size, pairs);
}

/** By cell, its pair's number from 1, or 0. */
export function pairNumbers(level: FlowLevel): number[] {
  const numbers = new Array<number>(level.width * level.height).fill(0);
  for (const [pair, cells] of pairCells(level).entries()) for (const cell of cells) numbers[cell] = pair + 1;
  return numbers;
}
