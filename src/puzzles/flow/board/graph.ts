// A Flow board as a graph of places. This is the only module that knows what holes, walls, bridges and warps do to a
// path, so the rules, the input, the view, the hints and the solver all ask it where a path can go.
//
// A place is room for one path. An ordinary cell is one place, and a bridge is two: a lane across and a lane down. A
// place has its cell's number, except for the down lanes, which are numbered after all the cells. So on a board without
// bridges, places and cells are the same. A hole keeps its number, but it is not open, and no step leads to it.
import type { Size } from "../../../core/util/geometry.ts";
import { adjacentCell, cellName, NO_CELL, opposite } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { cellNumber, type FlowLayout, type TwoCells } from "./features.ts";

export const NO_PLACE = -1;

/** These are indexes into `DIRECTIONS`. */
const [LEFT, UP, RIGHT, DOWN] = [0, 1, 2, 3];

const isVertical = (direction: number): boolean => direction === UP || direction === DOWN;

/** The places of a board, and the steps between them. Get one from `graphOf`. */
export class PlaceGraph implements Size {
  readonly width: number;
  readonly height: number;
  /** The length of an array that is indexed by place. */
  readonly size: number;
  /** The places that a path can use, in order. They are all places but the holes. */
  readonly places: readonly number[];
  /** The cells that are not part of the board. */
  readonly holes: ReadonlySet<number>;
  /** True if there is no wall, bridge or warp, so that two open cells are neighbours exactly if they share a side. */
  readonly isGrid: boolean;
  /** True if there is no bridge or warp, so that no path can get past another or round the outside of the board. */
  readonly isFlat: boolean;
  readonly hasWarps: boolean;
  /** Four entries for each place: the place that is one step away in each direction, or `NO_PLACE`. */
  readonly #steps: Int32Array;
  /** The cell of each bridge, in the order of the down lanes. */
  readonly #bridges: readonly number[];
  /** For the cell of each bridge, its down lane. */
  readonly #downLanes: ReadonlyMap<number, number>;
  /** For each place, the column and the row of its cell. */
  readonly #columns: Int32Array;
  readonly #rows: Int32Array;
  readonly #neighbours: (readonly number[])[] = [];

  constructor(layout: FlowLayout) {
    const { width, height, holes = [], walls = [], bridges = [], warps = [] } = layout;
    const area = width * height;
    this.width = width;
    this.height = height;
    this.size = area + bridges.length;
    this.holes = new Set(holes.map((cell) => cellNumber(layout, cell)));
    this.places = range(this.size).filter((place) => !this.holes.has(place));
    this.isGrid = walls.length + bridges.length + warps.length === 0;
    this.isFlat = bridges.length + warps.length === 0;
    this.hasWarps = warps.length > 0;
    this.#bridges = bridges.map((cell) => cellNumber(layout, cell)).sort((a, b) => a - b);
    this.#downLanes = new Map(this.#bridges.map((cell, index) => [cell, area + index]));
    this.#columns = new Int32Array(this.size).map((_, place) => this.cellOf(place) % width);
    this.#rows = this.#columns.map((_, place) => Math.floor(this.cellOf(place) / width));
    this.#steps = new Int32Array(4 * this.size).fill(NO_PLACE);
    for (let cell = 0; cell < area; cell++) {
      if (cell % width < width - 1) this.#setStep(cell, RIGHT, cell + 1, true);
      if (cell + width < area) this.#setStep(cell, DOWN, cell + width, true);
    }
    const inOrder = (cells: TwoCells) => cells.map((cell) => cellNumber(layout, cell)).sort((a, b) => a - b);
    const isInOneRow = ([one, other]: TwoCells) => one[1] === other[1];
    for (const wall of walls) {
      const [first, second] = inOrder(wall);
      this.#setStep(first, isInOneRow(wall) ? RIGHT : DOWN, second, false);
    }
    for (const warp of warps) {
      const [first, last] = inOrder(warp);
      this.#setStep(first, isInOneRow(warp) ? LEFT : UP, last, true);
    }
  }

  cellOf(place: number): number {
    const area = this.width * this.height;
    return place < area ? place : this.#bridges[place - area];
  }

  /** Returns the name of a place's cell in moves and messages, which is `x,y`. */
  nameOf(place: number): string {
    return cellName(this, this.cellOf(place));
  }

  /** Returns the places of a cell: none for a hole, the lanes across and down for a bridge, and otherwise one. */
  placesAt(cell: number): number[] {
    const downLane = this.#downLanes.get(cell);
    return this.holes.has(cell) ? [] : downLane === undefined ? [cell] : [cell, downLane];
  }

  /** Tells which lane of a bridge a place is. Returns undefined for a place that is not on a bridge. */
  laneOf(place: number): "across" | "down" | undefined {
    return place >= this.width * this.height ? "down" : this.#downLanes.has(place) ? "across" : undefined;
  }

  /** Returns the place that is one step away in a direction, which may be through a warp, or `NO_PLACE`. */
  step(place: number, direction: number): number {
    return this.#steps[4 * place + direction];
  }

  /** Returns the place of the given cell to which a path can step from a place, or `NO_PLACE`. */
  stepToCell(place: number, cell: number): number {
    for (let index = 4 * place; index < 4 * place + 4; index++) {
      const next = this.#steps[index];
      if (next === cell || (next > cell && this.cellOf(next) === cell)) return next;
    }
    return NO_PLACE;
  }

  /** Returns the places that are one step away, in the order of the directions. */
  neighbours(place: number): readonly number[] {
    this.#neighbours[place] ??= [LEFT, UP, RIGHT, DOWN]
      .map((direction) => this.step(place, direction))
      .filter((next) => next !== NO_PLACE);
    return this.#neighbours[place];
  }

  /** Returns the direction of the step from one place to another, or -1 if there is no such step. */
  directionBetween(place: number, next: number): number {
    return this.#steps.subarray(4 * place, 4 * place + 4).indexOf(next);
  }

  /** Returns a number of steps that any path between two places needs at least. */
  distance(place: number, other: number): number {
    const { width, height } = this;
    const across = Math.abs(this.#columns[place] - this.#columns[other]);
    const down = Math.abs(this.#rows[place] - this.#rows[other]);
    return this.hasWarps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
  }

  /** Tells whether the step between two neighbouring places leaves the board on one side and enters it on the other. */
  isWarp(place: number, next: number): boolean {
    return adjacentCell(this, this.cellOf(place), this.directionBetween(place, next)) !== this.cellOf(next);
  }

  /** Tells what lies on one side of a cell. An edge is the outside of the board, or the side of a hole. */
  sideOf(cell: number, direction: number): "open" | "wall" | "warp" | "edge" {
    const adjacent = adjacentCell(this, cell, direction);
    const isOpen = this.step(this.#placeTowards(cell, direction), direction) !== NO_PLACE;
    if (isOpen) return adjacent === NO_CELL ? "warp" : "open";
    return adjacent === NO_CELL || this.holes.has(cell) || this.holes.has(adjacent) ? "edge" : "wall";
  }

  /** Returns the cell at the other end of the warp on one side of a cell, or `NO_CELL` if there is no warp there. */
  warpFrom(cell: number, direction: number): number {
    if (this.sideOf(cell, direction) !== "warp") return NO_CELL;
    return this.cellOf(this.step(this.#placeTowards(cell, direction), direction));
  }

  /** Returns the cells at the other ends of a cell's warps. Only a corner can have two. */
  warpsFrom(cell: number): number[] {
    return [LEFT, UP, RIGHT, DOWN].map((direction) => this.warpFrom(cell, direction)).filter((end) => end !== NO_CELL);
  }

  /** Returns the place of a cell from which a path can leave in a direction. */
  #placeTowards(cell: number, direction: number): number {
    return isVertical(direction) ? (this.#downLanes.get(cell) ?? cell) : cell;
  }

  /** Opens or closes the step between two cells, in both directions. */
  #setStep(cell: number, direction: number, nextCell: number, isOpen: boolean): void {
    if (this.holes.has(cell) || this.holes.has(nextCell)) return;
    const [place, next] = [this.#placeTowards(cell, direction), this.#placeTowards(nextCell, direction)];
    this.#steps[4 * place + direction] = isOpen ? next : NO_PLACE;
    this.#steps[4 * next + opposite(direction)] = isOpen ? place : NO_PLACE;
  }
}

const graphsByLayout = new WeakMap<FlowLayout, PlaceGraph>();
/** Plain rectangles of one size share a graph, because building it would take longer than solving the level. */
const graphsBySize = new Map<string, PlaceGraph>();
const MAX_CACHED_SIZES = 32;

/** Returns the graph of a level, or of a layout whose features have been checked. Graphs are cached. */
export function graphOf(layout: FlowLayout): PlaceGraph {
  if (layout.holes || layout.walls || layout.bridges || layout.warps) {
    const graph = graphsByLayout.get(layout) ?? new PlaceGraph(layout);
    graphsByLayout.set(layout, graph);
    return graph;
  }
  const key = `${layout.width}x${layout.height}`;
  const graph = graphsBySize.get(key) ?? new PlaceGraph(layout);
  if (graphsBySize.size > MAX_CACHED_SIZES) graphsBySize.clear();
  graphsBySize.set(key, graph);
  return graph;
}
