// What a draft's walls enclose, whether or not they are closed and there is a worker.
import { beside, DIRECTIONS, flood, NO_CELL } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import type { SokobanLevel } from "../level.ts";
import { type Warehouse, warehouseOf } from "../warehouse.ts";
import { type SokobanDraft, trimmed } from "./draft.ts";

export interface Grounds {
  /** Its worker may be `NO_CELL`, and then nothing is inside. */
  readonly warehouse: Warehouse;
  /** By square, 1 for floor that lies within the walls, or would if their gaps were closed. */
  readonly indoors: Uint8Array;
  /** The squares that let the worker out. */
  readonly gaps: readonly number[];
}

/** By square, a bit for each direction in which no wall stands before the board's edge. */
function vistasOf(warehouse: Warehouse): Uint8Array {
  const { walls } = warehouse;
  const vistas = new Uint8Array(walls.length);
  for (const [direction, { x, y }] of DIRECTIONS.entries()) {
    for (let index = 0; index < walls.length; index++) {
      const square = x + y < 0 ? index : walls.length - 1 - index;
      const next = beside(warehouse, square, direction);
      if (!walls[square] && (next === NO_CELL || (vistas[next] >> direction) & 1)) vistas[square] |= 1 << direction;
    }
  }
  return vistas;
}

const [ACROSS, UPRIGHT] = [0b0101, 0b1010];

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

function survey(draft: SokobanDraft): Grounds {
  const built = warehouseOf(draft.rows);
  const hasWorker = built.worker !== NO_CELL;
  const warehouse = hasWorker ? built : { ...built, inside: new Uint8Array(built.walls.length) };
  const { walls, inside, worker } = warehouse;
  const unwalled = fromEdge(warehouse, (square) => !walls[square]);
  // Through a gap, one sees the edge along a row or a column. Only from outside does one see it along both.
  const vistas = vistasOf(warehouse);
  const outdoors = fromEdge(warehouse, (square) => (vistas[square] & ACROSS) > 0 && (vistas[square] & UPRIGHT) > 0);
  const leaks = hasWorker && unwalled[worker] === 1;
  const hall =
    leaks && !outdoors[worker] ? flood(warehouse, worker, (next) => inside[next] > 0 && !outdoors[next]) : [];
  const indoors = walls.map((wall, square) => Number(!wall && !(hasWorker ? unwalled : outdoors)[square]));
  for (const square of hall) indoors[square] = 1;
  const isWayOut = (next: number) => next === NO_CELL || outdoors[next] === 1;
  const gaps = hall.filter((square) => neighboursOf(warehouse, square).some(isWayOut)).sort((a, b) => a - b);
  return { warehouse, indoors, gaps: leaks && outdoors[worker] ? [worker] : gaps };
}

const surveyed = new WeakMap<SokobanDraft, Grounds>();

/** Made once for a draft, as every frame asks. */
export function groundsOf(draft: SokobanDraft): Grounds {
  const grounds = surveyed.get(draft) ?? survey(draft);
  surveyed.set(draft, grounds);
  return grounds;
}

/** Where the walls are open, the left margin is part of the floor. */
export const levelOf = (draft: SokobanDraft): SokobanLevel => ({
  rows: (groundsOf(draft).gaps.length > 0 ? draft : trimmed(draft)).rows,
});

export const squaresWhere = ({ width, height }: Warehouse, test: (square: number) => unknown): number[] =>
  range(width * height).filter(test);
