// Converts between a level and the labels in its cells. Grids and puzz.link addresses both describe a board in this
// way: the two cells that have the same label are the endpoints of a pair.
import type { Size } from "../../../core/util/geometry.ts";
import { count } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural, quote } from "../../../core/util/text.ts";
import { checkLabel, hasOwnLabels, LABEL_LETTERS, withLabels } from "../labels.ts";
import { type FlowLevel, levelFromCells, pairCells } from "../level.ts";

/**
 * Orders the pairs: letters come first, then numbers. So A is the first pair, and a written grid reads back the same.
 */
function rankOf(label: string): number {
  if (/^\d+$/.test(label)) return LABEL_LETTERS.length + Number(label);
  return label.length === 1 && LABEL_LETTERS.includes(label) ? LABEL_LETTERS.indexOf(label) : Number.MAX_SAFE_INTEGER;
}

/**
 * Makes a level from the label of each cell, in reading order. Empty cells may be left out. `lineOf` gives the line of
 * the file on which a cell stands, for error messages.
 */
export function levelFromCellLabels(
  size: Size,
  cellLabels: readonly (string | undefined)[] | ReadonlyMap<number, string>,
  lineOf?: (cell: number) => number,
): FlowLevel {
  const cellsByLabel = new Map<string, number[]>();
  cellLabels.forEach((label, cell) => {
    if (label !== undefined && !cellsByLabel.get(label)?.push(cell)) cellsByLabel.set(label, [cell]);
  });
  const ranked: { rank: number; label: string; cells: number[] }[] = [];
  cellsByLabel.forEach((cells, label) => {
    if (cells.length !== 2) {
      const cause = `${quote(label)} marks ${plural(cells.length, "cell")}, but a pair has two endpoints`;
      throwInputError(cause, lineOf?.(cells[2] ?? cells[0]));
    }
    checkLabel(label, lineOf?.(cells[0]));
    ranked.push({ rank: rankOf(label), label, cells });
  });
  ranked.sort((one, other) => one.rank - other.rank);
  const [pairs, labels] = [ranked.map(({ cells }) => cells), ranked.map(({ label }) => label)];
  return withLabels(levelFromCells(size, pairs), labels);
}

/**
 * Tells whether cells are meant as a Flow board, even one with a mistake: at least that share of their labels mark
 * exactly two cells.
 */
export function areMostlyPaired(cellLabels: readonly (string | undefined)[], share = 1): boolean {
  const counts = new Map<string, number>();
  for (const label of cellLabels) if (label !== undefined) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts.size > 0 && count([...counts.values()], (cells) => cells === 2) >= share * counts.size;
}

/** Returns the text of each cell in reading order, given the label of each pair and the text of an empty cell. */
export function labelsByCell(level: FlowLevel, labelFor: (pair: number) => string, empty: string): string[] {
  const cellLabels = new Array<string>(level.width * level.height).fill(empty);
  for (const [pair, cells] of pairCells(level).entries()) for (const cell of cells) cellLabels[cell] = labelFor(pair);
  return cellLabels;
}

/** Reports that a level is written without its labels. Nothing is lost if they are the default ones. */
export function dropLabels(level: FlowLevel, dropped: string[]): void {
  if (hasOwnLabels(level)) dropped.push("the pairs' labels");
}
