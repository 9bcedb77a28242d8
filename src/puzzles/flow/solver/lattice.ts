import type { Board, Routing } from "../board.ts";
import { lowestBit, PIPES, STUBS, WALL } from "./pieces.ts";

/** The bits of an orientation. */
export const [MIRRORED, UPSIDE_DOWN, TRANSPOSED] = [1, 2, 4];

/** A board in one of its eight orientations, with walls all round. Its cells are called sites, and go in rows. */
export class Lattice {
  readonly board: Board;
  readonly width: number;
  readonly height: number;
  /** From a site to the one below. One column of wall lies between two rows. */
  readonly stride: number;
  readonly size: number;
  /** To each of a site's surroundings. */
  readonly steps: Int32Array;
  /** By site: `PIPES`, `STUBS` or `WALL`. */
  readonly kinds: Uint16Array;
  /** By pair, the sites of its ends. */
  readonly ends: readonly (readonly number[])[];
  readonly #orientation: number;

  constructor(board: Board, orientation = 0) {
    this.board = board;
    this.#orientation = orientation;
    this.width = orientation & TRANSPOSED ? board.height : board.width;
    this.height = orientation & TRANSPOSED ? board.width : board.height;
    const stride = this.width + 1;
    this.stride = stride;
    this.size = stride * (this.height + 2) + 1;
    this.steps = Int32Array.of(-1, -stride, 1, stride, -stride - 1, 1 - stride, stride + 1, stride - 1);
    this.kinds = new Uint16Array(this.size).fill(WALL);
    for (let y = 0; y < this.height; y++) this.kinds.fill(PIPES, this.siteAt(0, y), this.siteAt(this.width, y));
    for (const cell of board.walls) this.kinds[this.siteOf(cell)] = WALL;
    this.ends = board.ends.map((cells) => cells.map((cell) => this.siteOf(cell)));
    for (const sites of this.ends) for (const site of sites) this.kinds[site] = STUBS;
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

  siteOf(cell: number): number {
    const x = cell % this.board.width;
    const y = (cell - x) / this.board.width;
    const isTransposed = this.#orientation & TRANSPOSED;
    return this.siteAt(this.#mirrored(isTransposed ? y : x), this.#upturned(isTransposed ? x : y));
  }

  cellOf(site: number): number {
    const column = this.#mirrored(this.columnOf(site));
    const row = this.#upturned(this.rowOf(site));
    return this.#orientation & TRANSPOSED ? column * this.board.width + row : row * this.board.width + column;
  }

  /** The sites from a tip onwards, as far as the exits lead. */
  follow(start: number, exitsAt: (site: number) => number): number[] {
    const sites = [start];
    for (let site = start, exits = exitsAt(site); exits !== 0; ) {
      const way = lowestBit(exits);
      site += this.steps[way];
      sites.push(site);
      exits = exitsAt(site) & ~(1 << (way ^ 2));
    }
    return sites;
  }

  routing(exitsAt: (site: number) => number): Routing {
    return this.ends.map((sites) =>
      sites.length > 0 ? this.follow(sites[0], exitsAt).map((site) => this.cellOf(site)) : [],
    );
  }

  #mirrored(column: number): number {
    return this.#orientation & MIRRORED ? this.width - 1 - column : column;
  }

  #upturned(row: number): number {
    return this.#orientation & UPSIDE_DOWN ? this.height - 1 - row : row;
  }
}
