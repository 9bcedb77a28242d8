// Works out which squares a draft's walls enclose, and where the walls have gaps. It gives a useful answer even when
// the walls are open or the worker is missing, as they often are during editing.
import { memoizeByObject } from "../../../core/scene/memoize.ts";
import { adjacentCell, DIRECTIONS, floodFill, NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { type Warehouse, warehouseOf } from "../warehouse.ts";
import { type SokobanDraft, trimDraft } from "./draft.ts";

interface DraftEnclosure {
  /** The draft as a position. If it has no worker, `worker` is `NO_CELL` and no square is `inside`. */
  readonly warehouse: Warehouse;
  /** Holds 1 for each floor square that lies within the walls, or would if their gaps were closed. */
  readonly indoors: Uint8Array;
  /** The squares through which the worker can leave the walls. */
  readonly gaps: readonly number[];
}

/** Returns for each square a bit mask of the directions in which there is no wall before the board's edge. */
function openDirectionsOf(warehouse: Warehouse): Uint8Array {
  const { walls } = warehouse;
  const openDirections = new Uint8Array(walls.length);
  for (const [direction, { x, y }] of DIRECTIONS.entries()) {
    for (let index = 0; index < walls.length; index++) {
      const square = x + y < 0 ? index : walls.length - 1 - index;
      const next = adjacentCell(warehouse, square, direction);
      if (!walls[square] && (next === NO_CELL || (openDirections[next] >> direction) & 1))
        openDirections[square] |= 1 << direction;
    }
  }
  return openDirections;
}

const [HORIZONTAL, VERTICAL] = [0b0101, 0b1010];

/** Marks the open squares that are connected to an open square at the board's edge. */
function fromEdge(warehouse: Warehouse, isOpen: (square: number) => boolean): Uint8Array {
  const reached = new Uint8Array(warehouse.walls.length);
  for (let square = 0; square < reached.length; square++) {
    if (reached[square] || !isOpen(square) || !neighboursOf(warehouse, square).includes(NO_CELL)) continue;
    for (const other of floodFill(warehouse, square, isOpen)) reached[other] = 1;
  }
  return reached;
}

const neighboursOf = (warehouse: Warehouse, square: number): number[] =>
  DIRECTIONS.map((_, direction) => adjacentCell(warehouse, square, direction));

function findEnclosure(draft: SokobanDraft): DraftEnclosure {
  const built = warehouseOf(draft.rows);
  const hasWorker = built.worker !== NO_CELL;
  const warehouse = hasWorker ? built : { ...built, inside: new Uint8Array(built.walls.length) };
  const { walls, inside, worker } = warehouse;
  const unwalled = fromEdge(warehouse, (square) => !walls[square]);
  // From a square inside a gap, the edge is visible along a row or along a column. A square counts as outdoors only if
  // the edge is visible along both.
  const openDirections = openDirectionsOf(warehouse);
  const outdoors = fromEdge(
    warehouse,
    (square) => (openDirections[square] & HORIZONTAL) > 0 && (openDirections[square] & VERTICAL) > 0,
  );
  const leaks = hasWorker && unwalled[worker] === 1;
  const enclosedReach =
    leaks && !outdoors[worker] ? floodFill(warehouse, worker, (next) => inside[next] > 0 && !outdoors[next]) : [];
  const indoors = walls.map((wall, square) => Number(!wall && !(hasWorker ? unwalled : outdoors)[square]));
  for (const square of enclosedReach) indoors[square] = 1;
  const isWayOut = (next: number) => next === NO_CELL || outdoors[next] === 1;
  const gaps = enclosedReach.filter((square) => neighboursOf(warehouse, square).some(isWayOut)).sort((a, b) => a - b);
  return { warehouse, indoors, gaps: leaks && outdoors[worker] ? [worker] : gaps };
}

/** Returns a draft's enclosure. The result is cached, because every frame needs it. */
export const enclosureOf = memoizeByObject(findEnclosure);

/** Turns a draft into a level. Empty margins are trimmed, unless the walls are open and the worker can walk on them. */
export const levelOf = (draft: SokobanDraft): SokobanLevel => ({
  rows: (enclosureOf(draft).gaps.length > 0 ? draft : trimDraft(draft)).rows,
});

export const squaresWhere = ({ width, height }: Warehouse, test: (square: number) => unknown): number[] =>
  range(width * height).filter(test);
