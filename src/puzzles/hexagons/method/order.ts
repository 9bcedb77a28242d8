// The order in which the human method brings the tiles home. The cells are divided into "groups", which are finished
// one after another and then left alone.
import { NO_CELL } from "../../../core/util/grid.ts";
import { type HexagonsLayout, type HexagonsShape, layoutOf } from "../layout.ts";
import { tileCount } from "../level.ts";
import { type HexagonsState, isHome } from "../moves.ts";
import { isCentre } from "./rings.ts";
import { STAGES } from "./steps.ts";

/** Cells that are filled together. */
export interface CellGroup {
  readonly stage: string;
  /** The cells, in the order in which their tiles are fetched. */
  readonly cells: readonly number[];
  /** With corners, the centre of the ring that fills the cells. Otherwise it is `NO_CELL`. */
  readonly centre: number;
}

/**
 * With corners, the rings are finished in the reading order of their centres. A ring's group is its cells that lie in
 * no later ring. The last group is everything that is left.
 */
function groupsWithCorners(shape: HexagonsShape): CellGroup[] {
  const layout = layoutOf(shape);
  const { neighbours, places, rows } = layout;
  const centres = [...neighbours.keys()].filter((cell) => isCentre(layout, cell));
  const groups = centres.slice(0, -1).map((centre) => {
    const isLater = (cell: number) => cell > centre && isCentre(layout, cell);
    const cells = neighbours[centre].filter((cell) => !isLater(cell) && !neighbours[cell].some(isLater));
    const { row } = places[centre];
    const stage = row === rows.length - 2 ? STAGES.bottomRings : row === 1 ? STAGES.topRow : STAGES.middleRings;
    return { stage, centre, cells: cells.toSorted((a, b) => a - b) };
  });
  // A top row of one cell is in no ring. Its tile comes home as soon as a space is on a centre.
  const taken = new Set(groups.flatMap(({ cells }) => cells));
  const cells = [...neighbours.keys()].filter((cell) => cell < tileCount(shape) && !taken.has(cell));
  return [...groups, { stage: STAGES.lastRing, centre: centres.at(-1) ?? NO_CELL, cells }];
}

/**
 * Without corners, a cell can be filled as long as two of its neighbours are unfinished: the tile enters from one and
 * the space from the other. Reading order ensures that, except at the end of a row that is longer than the next, and
 * in the last two rows.
 */
function groupsWithoutCorners(shape: HexagonsShape): CellGroup[] {
  const { rows, places } = layoutOf(shape);
  const group = (stage: string, ...cells: number[]): CellGroup => ({ stage, cells, centre: NO_CELL });
  const zigzagFrom = rows.length === 1 ? 1 : rows.length - 2;
  const inRows = rows.slice(0, zigzagFrom).flatMap(({ cells }, row) => {
    const end = rows[row + 1]?.cells.length < cells.length ? cells.slice(-2).reverse() : [];
    const singles = cells.filter((cell) => !end.includes(cell)).map((cell) => group(STAGES.rows, cell));
    return end.length > 0 ? [...singles, group(STAGES.rows, ...end)] : singles;
  });
  const zigzag = rows.slice(zigzagFrom).flatMap(({ cells }) => cells);
  zigzag.sort((one, other) => places[one].column - places[other].column);
  return [...inRows, ...zigzag.map((cell) => group(STAGES.lastRows, cell))].filter(
    ({ cells }) => cells[0] < tileCount(shape),
  );
}

interface GroupOrder {
  readonly groups: readonly CellGroup[];
  /** The index of each cell's group. */
  readonly indexes: ReadonlyMap<number, number>;
}

const cache = { corners: new Map<HexagonsLayout, GroupOrder>(), plain: new Map<HexagonsLayout, GroupOrder>() };

function orderOf(state: HexagonsState): GroupOrder {
  const orders = state.corners ? cache.corners : cache.plain;
  let order = orders.get(state.layout);
  if (!order) {
    const groups = state.corners ? groupsWithCorners(state) : groupsWithoutCorners(state);
    order = { groups, indexes: new Map(groups.flatMap(({ cells }, index) => cells.map((cell) => [cell, index]))) };
    orders.set(state.layout, order);
  }
  return order;
}

/** How far the method has come in a position. */
export interface MethodProgress {
  /** The first group that is not finished. */
  readonly group: CellGroup;
  /** The group before it. */
  readonly previous: CellGroup | undefined;
  /** Returns whether a cell belongs to an earlier group. */
  isFinished(cell: number): boolean;
}

/** Finds the group to work on. The position must not be solved. */
export function progressOf(state: HexagonsState): MethodProgress {
  const { groups, indexes } = orderOf(state);
  const index = groups.findIndex(({ cells }) => !cells.every((cell) => isHome(state, cell)));
  return {
    group: groups[index],
    previous: groups[index - 1],
    isFinished: (cell) => (indexes.get(cell) ?? index) < index,
  };
}
