// Helpers for the Mines tests. They make small positions, and find the right answers for them by brute force. The brute
// force shares no code with `probability/` or `solver/`, so it is an independent check.
import { count, range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { cellsFromRows, HIDDEN, isOpen, minesAround, neighboursOf, viewRows } from "./cells.ts";
import { type MinesLevel, randomMines } from "./level.ts";
import type { MinesView } from "./rules.ts";

export function viewOf(mines: number, ...rows: string[]): MinesView {
  return { width: rows[0].length, height: rows.length, mines, cells: cellsFromRows(rows), status: "playing" };
}

export const viewOnlyLevel = ({ width, height, mines, cells }: MinesView): MinesLevel => ({
  width,
  height,
  mines,
  view: viewRows({ width, height }, cells),
});

/** Makes a random board of up to 6x5, and opens safe cells at random until at most `mostHidden` cells are hidden. */
export function smallPosition(seed: string, mostHidden = 13): MinesView {
  const random = seededRandom(seed);
  const [width, height] = [3 + random.below(4), 1 + random.below(5)];
  const field = { width, height, mines: 1 + random.below(Math.min(7, (width * height) >> 1)) };
  const mined = randomMines(field, { seed, firstClick: "safe" }, 0);
  const cells = new Uint8Array(mined.length).fill(HIDDEN);
  const safe = random.shuffled(range(mined.length)).filter((cell) => !mined[cell]);
  const opened = Math.max(mined.length - mostHidden, random.below(safe.length >> 1));
  for (const cell of safe.slice(0, opened)) cells[cell] = minesAround(field, mined, cell);
  return { ...field, cells, status: "playing" };
}

export const hiddenCells = ({ cells }: MinesView): number[] =>
  range(cells.length).filter((cell) => !isOpen(cells[cell]));

/** Lists every layout that fits a view. If `clues` is given, only those clues count, and the mine count is ignored. */
export function allLayouts(view: MinesView, clues?: readonly number[]): Uint8Array[] {
  const hidden = hiddenCells(view);
  const bitsAround = (clue: number) =>
    neighboursOf(view, clue).reduce(
      (bits, cell) => (hidden.includes(cell) ? bits | (1 << hidden.indexOf(cell)) : bits),
      0,
    );
  const size = (bits: number): number => (bits === 0 ? 0 : 1 + size(bits & (bits - 1)));
  const usedClues = clues ?? range(view.cells.length).filter((cell) => isOpen(view.cells[cell]));
  const rules = usedClues.map((clue) => [bitsAround(clue), view.cells[clue]]);
  if (!clues) rules.unshift([-1, view.mines]);
  return range(2 ** hidden.length)
    .filter((bits) => rules.every(([cells, mines]) => size(bits & cells) === mines))
    .map((bits) => view.cells.map((_, cell) => Number(hidden.includes(cell) && (bits >> hidden.indexOf(cell)) & 1)));
}

/** The fraction of the layouts in which a cell is a mine. */
export const shareMined = (layouts: readonly Uint8Array[], cell: number): number =>
  count(layouts, (mined) => mined[cell]) / layouts.length;

/** How many of the layouts are won by opening a cell and then playing perfectly. */
export function winsAfter(view: MinesView, layouts: readonly Uint8Array[], first: number): number {
  const known = new Map<string, number>();
  const shows = layouts.map((mined) => mined.map((mine, cell) => (mine ? HIDDEN : minesAround(view, mined, cell))));
  const open = (set: number[], cell: number, others: number[]): number =>
    range(9).reduce(
      (wins, number) =>
        wins +
        bestWins(
          set.filter((layout) => shows[layout][cell] === number),
          others,
        ),
      0,
    );
  function bestWins(set: number[], cells: number[]): number {
    if (set.length < 2) return set.length;
    const informative = cells.filter((cell) => set.some((layout) => shows[layout][cell] !== shows[set[0]][cell]));
    const wins = known.get(String(set)) ?? Math.max(...informative.map((cell) => open(set, cell, informative)));
    known.set(String(set), wins);
    return wins;
  }
  return open(range(layouts.length), first, hiddenCells(view));
}
