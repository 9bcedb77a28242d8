import type { Counter } from "../engine/counter.ts";

/** What a cell shows in a layout where it is mined. */
export const BLAST = 9;

/** Every layout of some cells. */
export interface Layouts {
  readonly cells: readonly number[];
  readonly count: number;
  /** At `place * count + layout`, how many of the cells around the one at that place are mined, or `BLAST`. */
  readonly shown: Uint8Array;
}

/** The places of the mines in each layout of some clues' cells, and then of `interior` more, with so many mines in all. */
function placements(counter: Counter, clues: readonly number[], interior: readonly number[], mines: number) {
  const region = counter.weigh(clues);
  if (!region) return undefined;
  const { firstEdge, fewest, target } = counter.graph;
  const { sizes } = region.sweep;
  const cells = [...region.sweep.cells, ...interior];
  const found: number[][] = [];
  const placed: number[] = [];
  const choose = (from: number, end: number, wanted: number, next: () => void): void => {
    if (wanted === 0) next();
    for (let place = from; wanted > 0 && place + wanted <= end; place++) {
      placed.push(place);
      choose(place + 1, end, wanted - 1, next);
      placed.pop();
    }
  };
  const walk = (node: number, group: number, place: number, left: number): void => {
    if (group === sizes.length) {
      choose(place, cells.length, mines - placed.length, () => found.push([...placed]));
      return;
    }
    const end = place + sizes[group];
    for (let edge = firstEdge[node], taken = fewest[node]; edge < firstEdge[node + 1]; edge++, taken++) {
      if (!counter.canHold(target[edge], left - taken)) continue;
      choose(place, end, taken, () => walk(target[edge], group + 1, end, left - taken));
    }
  };
  for (let total = Math.max(0, mines - interior.length); total <= mines; total++) {
    if (counter.canHold(region.root, total)) walk(region.root, 0, 0, total);
  }
  return { cells, found };
}

const CELL_WORK = 0.03;

/** The cells must have no unknown neighbour but each other, and the layouts must be few. Nothing if the budget ends. */
export function listLayouts(
  counter: Counter,
  clues: readonly number[],
  interior: readonly number[],
  mines: number,
): Layouts | undefined {
  const { board } = counter;
  const mark = counter.mark();
  const listed = placements(counter, clues, interior, mines);
  counter.release(mark);
  if (!listed) return undefined;
  const { cells, found } = listed;
  const count = found.length;
  const neighbours = cells.map((cell) =>
    board.cellsIn(cell, board.unknownAround(cell)).map((other) => cells.indexOf(other)),
  );
  const shown = new Uint8Array(cells.length * count);
  for (let layout = 0; layout < count; layout++) {
    for (const place of found[layout]) for (const other of neighbours[place]) shown[other * count + layout]++;
    for (const place of found[layout]) shown[place * count + layout] = BLAST;
  }
  counter.budget.spend(shown.length * CELL_WORK);
  return { cells, count, shown };
}
