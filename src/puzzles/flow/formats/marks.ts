// What grids and links share: a board as one mark for each cell.
import type { Size } from "../../../core/geometry.ts";
import { refuse } from "../../../core/problem.ts";
import { plural, quote } from "../../../core/words.ts";
import { checkLabel, hasOwnLabels, LETTERS, withLabels } from "../labels.ts";
import { type FlowLevel, levelFromCells, pairCells } from "../level.ts";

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
  const ranked: { rank: number; mark: string; cells: number[] }[] = [];
  cellsByMark.forEach((cells, mark) => {
    if (cells.length !== 2) {
      const cause = `${quote(mark)} marks ${plural(cells.length, "cell")}, but a pair has two endpoints`;
      refuse(cause, lineOf?.(cells[2] ?? cells[0]));
    }
    checkLabel(mark, lineOf?.(cells[0]));
    ranked.push({ rank: rankOf(mark), mark, cells });
  });
  ranked.sort((one, other) => one.rank - other.rank);
  const [pairs, labels] = [ranked.map(({ cells }) => cells), ranked.map(({ mark }) => mark)];
  return withLabels(levelFromCells(size, pairs), labels);
}

/** Returns the mark of each cell in reading order, given the mark of each pair and that of an empty cell. */
export function marksByCell(level: FlowLevel, markOf: (pair: number) => string, empty: string): string[] {
  const marks = new Array<string>(level.width * level.height).fill(empty);
  for (const [pair, cells] of pairCells(level).entries()) for (const cell of cells) marks[cell] = markOf(pair);
  return marks;
}

/** Reports that a level is written without its labels. Nothing is lost if they are the default ones. */
export function dropLabels(level: FlowLevel, dropped: string[]): void {
  if (hasOwnLabels(level)) dropped.push("the pairs' labels");
}
