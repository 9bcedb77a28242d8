// Lists every layout of a small set of cells, for the endgame search. It walks the paths of the decision diagram, and
// expands each edge into all the ways to place its mines in the group.
import type { LayoutCounter } from "../probability/layout-counter.ts";

/** The value in `LayoutList.shown` for a cell that is a mine. */
export const SHOWS_MINE = 9;

/** Every layout of some cells. */
export interface LayoutList {
  readonly cells: readonly number[];
  readonly count: number;
  /**
   * What `cells[index]` shows in each layout, at `index * count + layout`. The value is the number of mines among its
   * unknown neighbours, or `SHOWS_MINE`.
   */
  readonly shown: Uint8Array;
}

/**
 * Finds every way to place exactly `mines` mines in the clues' cells and the `interior` cells. Each layout in `found`
 * lists its mines as indexes into `cells`.
 */
function placements(counter: LayoutCounter, clues: readonly number[], interior: readonly number[], mines: number) {
  const component = counter.countComponent(clues);
  if (!component) return undefined;
  const { firstEdge, fewest, target } = counter.diagram;
  const { sizes } = component.order;
  const cells = [...component.order.cells, ...interior];
  const found: number[][] = [];
  const placed: number[] = [];
  const choose = (from: number, end: number, wanted: number, next: () => void): void => {
    if (wanted === 0) next();
    for (let index = from; wanted > 0 && index + wanted <= end; index++) {
      placed.push(index);
      choose(index + 1, end, wanted - 1, next);
      placed.pop();
    }
  };
  const walk = (node: number, group: number, index: number, left: number): void => {
    if (group === sizes.length) {
      choose(index, cells.length, mines - placed.length, () => found.push([...placed]));
      return;
    }
    const end = index + sizes[group];
    for (let edge = firstEdge[node], taken = fewest[node]; edge < firstEdge[node + 1]; edge++, taken++) {
      if (!counter.canHold(target[edge], left - taken)) continue;
      choose(index, end, taken, () => walk(target[edge], group + 1, end, left - taken));
    }
  };
  for (let total = Math.max(0, mines - interior.length); total <= mines; total++) {
    if (counter.canHold(component.root, total)) walk(component.root, 0, 0, total);
  }
  return { cells, found };
}

const CELL_WORK = 0.03;

/**
 * Lists the layouts of the clues' cells and the `interior` cells that have exactly `mines` mines. These cells must have
 * no other unknown neighbours, and the layouts must be few. Returns undefined if the budget runs out.
 */
export function listLayouts(
  counter: LayoutCounter,
  clues: readonly number[],
  interior: readonly number[],
  mines: number,
): LayoutList | undefined {
  const { board } = counter;
  const checkpoint = counter.checkpoint();
  const listed = placements(counter, clues, interior, mines);
  counter.rollback(checkpoint);
  if (!listed) return undefined;
  const { cells, found } = listed;
  const count = found.length;
  const neighbours = cells.map((cell) =>
    board.cellsInMask(cell, board.unknownAround(cell)).map((other) => cells.indexOf(other)),
  );
  const shown = new Uint8Array(cells.length * count);
  for (let layout = 0; layout < count; layout++) {
    for (const index of found[layout]) for (const other of neighbours[index]) shown[other * count + layout]++;
    for (const index of found[layout]) shown[index * count + layout] = SHOWS_MINE;
  }
  counter.budget.spend(shown.length * CELL_WORK);
  return { cells, count, shown };
}
