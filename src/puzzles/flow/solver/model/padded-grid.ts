// The geometry that the searches use: a grid with a border of walls, so that a step to a neighbour needs no bounds
// check. Its positions are called sites, to tell them from the board's cells, and are numbered row by row. The grid may
// be a mirrored or turned image of the board, so that a search can start from any corner.
import type { Size } from "../../../../core/util/geometry.ts";
import { PIPE_PIECES, WALL_PIECE } from "./pieces.ts";

/** The bits of an orientation. Their combinations are the eight symmetries of a rectangle's grid. */
export const [MIRRORED, UPSIDE_DOWN, TRANSPOSED] = [1, 2, 4];

/** The sites for one size of board in one orientation. */
export class PaddedGrid implements Size {
  readonly width: number;
  readonly height: number;
  /** The difference between a site and the site below it. One column of wall lies between two rows. */
  readonly stride: number;
  /** The number of sites, including the walls. */
  readonly size: number;
  /**
   * The offsets to a site's neighbours: left, up, right and down, and then the diagonals clockwise from the upper left.
   */
  readonly steps: Int32Array;
  /** The kind of each site: `PIPE_PIECES` or `WALL_PIECE`. */
  readonly kinds: Uint16Array;
  /** For each site, its cell on the board. */
  readonly cells: Int32Array;
  /** For each cell of the board, its site. */
  readonly sites: Int32Array;
  /** For each site, its own number. */
  readonly siteNumbers: Int32Array;
  /** The sites that are not walls, row by row. */
  readonly byRows: Int32Array;
  /** The same sites, diagonal by diagonal from the top left. */
  readonly byDiagonals: Int32Array;
  /** The sites along the edge of the board. */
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
    this.kinds = new Uint16Array(this.size).fill(WALL_PIECE);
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

  /** Returns the Manhattan distance between two sites. */
  distance(one: number, other: number): number {
    return Math.abs(this.columnOf(one) - this.columnOf(other)) + Math.abs(this.rowOf(one) - this.rowOf(other));
  }
}

/**
 * Grids are cached because a file's levels mostly have one size, and building a grid costs as much as solving a level.
 */
const cache = new Map<string, PaddedGrid>();
const MAX_CACHED_GRIDS = 32;

export function paddedGridOf(size: Size, orientation: number): PaddedGrid {
  const key = `${size.width} ${size.height} ${orientation}`;
  const grid = cache.get(key) ?? new PaddedGrid(size, orientation);
  if (cache.size > MAX_CACHED_GRIDS) cache.clear();
  cache.set(key, grid);
  return grid;
}
