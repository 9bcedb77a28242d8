import type { Size } from "../../../../core/geometry.ts";
import { PIPE_PIECES, WALL } from "./pieces.ts";

/** The bits of an orientation. */
export const [MIRRORED, UPSIDE_DOWN, TRANSPOSED] = [1, 2, 4];

/** A size of board in one of its eight orientations, with walls all round. Its cells are called sites, and go in rows. */
export class PaddedGrid implements Size {
  readonly width: number;
  readonly height: number;
  /** From a site to the one below. One column of wall lies between two rows. */
  readonly stride: number;
  readonly size: number;
  /** To each of a site's surroundings. */
  readonly steps: Int32Array;
  /** By site, `PIPES` or `WALL`. */
  readonly kinds: Uint16Array;
  /** By site, its cell on the board; and by cell, its site. */
  readonly cells: Int32Array;
  readonly sites: Int32Array;
  /** By site, itself. */
  readonly siteNumbers: Int32Array;
  /** The sites row by row, and diagonal by diagonal from the top left. */
  readonly byRows: Int32Array;
  readonly byDiagonals: Int32Array;
  /** The sites beside the walls. */
  readonly border: number[] = [];

  constructor(board: Size, orientation: number) {
    const isTransposed = orientation & TRANSPOSED;
    const width = isTransposed ? board.height : board.width;
    const height = isTransposed ? board.width : board.height;
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.size = stride * (height + 2) + 1;
    this.steps = Int32Array.of(-1, -stride, 1, stride, -stride - 1, 1 - stride, stride + 1, stride - 1);
    this.kinds = new Uint16Array(this.size).fill(WALL);
    this.cells = new Int32Array(this.size);
    this.siteNumbers = this.cells.map((_, site) => site);
    this.sites = new Int32Array(width * height);
    this.byRows = new Int32Array(width * height);
    this.byDiagonals = new Int32Array(width * height);
    for (let diagonal = 0, place = 0; place < width * height; diagonal++) {
      for (let row = Math.max(0, diagonal - width + 1); row <= Math.min(diagonal, height - 1); row++) {
        const column = diagonal - row;
        const site = this.siteAt(column, row);
        const x = orientation & MIRRORED ? width - 1 - column : column;
        const y = orientation & UPSIDE_DOWN ? height - 1 - row : row;
        this.kinds[site] = PIPE_PIECES;
        this.cells[site] = isTransposed ? x * height + y : y * width + x;
        this.sites[this.cells[site]] = this.byRows[row * width + column] = this.byDiagonals[place++] = site;
        if (x === 0 || y === 0 || x === width - 1 || y === height - 1) this.border.push(site);
      }
    }
  }

  siteAt(column: number, row: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  columnOf(site: number): number {
    return (site - 1) % this.stride;
  }

  rowOf(site: number): number {
    return Math.floor((site - 1) / this.stride) - 1;
  }

  /** In steps. */
  distance(one: number, other: number): number {
    return Math.abs(this.columnOf(one) - this.columnOf(other)) + Math.abs(this.rowOf(one) - this.rowOf(other));
  }
}

/** A file's levels are mostly of one size, and setting one up would otherwise cost as much as solving it. */
const cache = new Map<string, PaddedGrid>();
const MAX_CACHED_GRIDS = 32;

export function paddedGridOf(size: Size, orientation: number): PaddedGrid {
  const key = `${size.width} ${size.height} ${orientation}`;
  const grid = cache.get(key) ?? new PaddedGrid(size, orientation);
  if (cache.size > MAX_CACHED_GRIDS) cache.clear();
  cache.set(key, grid);
  return grid;
}
