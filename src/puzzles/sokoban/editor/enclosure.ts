// What a draft's walls enclose, whether or not they are closed and there is a worker.
import { beside, DIRECTIONS, flood, NO_CELL } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { type Warehouse, warehouseOf } from "../warehouse.ts";
import { type SokobanDraft, trimDraft } from "./draft.ts";

export interface DraftEnclosure {
  /** Its worker may be `NO_CELL`, and then nothing is inside. */
  readonly warehouse: Warehouse;
  /** By square, 1 for floor that lies within the walls, or would if their gaps were closed. */
  readonly indoors: Uint8Array;
  /** The squares that let the worker out. */
  readonly gaps: readonly number[];
}

/** By square, a bit for each direction in which no wall stands before the board's edge. */
function openDirectionsOf(warehouse: Warehouse): Uint8Array {
  const { walls } = warehouse;
  const openDirections = new Uint8Array(walls.length);
  for (const [direction, { x, y }] of DIRECTIONS.entries()) {
    for (let index = 0; index < walls.length; index++) {
      const square = x + y < 0 ? index : walls.length - 1 - index;
      const next = beside(warehouse, square, direction);
      if (!walls[square] && (next === NO_CELL || (openDirections[next] >> direction) & 1))
        openDirections[square] |= 1 << direction;
    }
  }
  return openDirections;
}

const [HORIZONTAL, VERTICAL] = [0b0101, 0b1010];

/** The squares that steps over open ones reach from an open one at the edge. */
function fromEdge(warehouse: Warehouse, isOpen: (square: number) => boolean): Uint8Array {
  const reached = new Uint8Array(warehouse.walls.length);
  for (let square = 0; square < reached.length; square++) {
    if (reached[square] || !isOpen(square) || !neighboursOf(warehouse, square).includes(NO_CELL)) continue;
    for (const other of flood(warehouse, square, isOpen)) reached[other] = 1;
  }
  return reached;
}

const neighboursOf = (warehouse: Warehouse, square: number): number[] =>
  DIRECTIONS.map((_, direction) => beside(warehouse, square, direction));

function findEnclosure(draft: SokobanDraft): DraftEnclosure {
  const built = warehouseOf(draft.rows);
  const hasWorker = built.worker !== NO_CELL;
  const warehouse = hasWorker ? built : { ...built, inside: new Uint8Array(built.walls.length) };
  const { walls, inside, worker } = warehouse;
  const unwalled = fromEdge(warehouse, (square) => !walls[square]);
  // Through a gap, one sees the edge along a row or a column. Only from outside does one see it along both.
  const openDirections = openDirectionsOf(warehouse);
  const outdoors = fromEdge(
    warehouse,
    (square) => (openDirections[square] & HORIZONTAL) > 0 && (openDirections[square] & VERTICAL) > 0,
  );
  const leaks = hasWorker && unwalled[worker] === 1;
  const enclosedReach =
    leaks && !outdoors[worker] ? flood(warehouse, worker, (next) => inside[next] > 0 && !outdoors[next]) : [];
  const indoors = walls.map((wall, square) => Number(!wall && !(hasWorker ? unwalled : outdoors)[square]));
  for (const square of enclosedReach) indoors[square] = 1;
  const isWayOut = (next: number) => next === NO_CELL || outdoors[next] === 1;
  const gaps = enclosedReach.filter((square) => neighboursOf(warehouse, square).some(isWayOut)).sort((a, b) => a - b);
  return { warehouse, indoors, gaps: leaks && outdoors[worker] ? [worker] : gaps };
}

const enclosures = new WeakMap<SokobanDraft, DraftEnclosure>();

/** Made once for a draft, as every frame asks. */
export function enclosureOf(draft: SokobanDraft): DraftEnclosure {
  const enclosure = enclosures.get(draft) ?? findEnclosure(draft);
  enclosures.set(draft, enclosure);
  return enclosure;
}

/** Where the walls are open, the left margin is part of the floor. */
export const levelOf = (draft: SokobanDraft): SokobanLevel => ({
  rows: (enclosureOf(draft).gaps.length > 0 ? draft : trimDraft(draft)).rows,
});

export const squaresWhere = ({ width, height }: Warehouse, test: (square: number) => unknown): number[] =>
  range(width * height).filter(test);
