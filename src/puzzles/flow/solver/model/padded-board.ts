import type { FlowBoard, Routing } from "../../board.ts";
import { type PaddedGrid, paddedGridOf } from "./padded-grid.ts";
import { END_PIECES, lowestBit, WALL } from "./pieces.ts";

/** A board on a layout. */
export class PaddedBoard {
  readonly grid: PaddedGrid;
  /** By site: `PIPES`, `STUBS` or `WALL`. */
  readonly kinds: Uint16Array;
  /** By pair, the sites of its ends. */
  readonly ends: (readonly number[])[] = [];
  /** The sites that are walls of the board's own. */
  readonly walls: number[] = [];

  constructor(board: FlowBoard, orientation = 0) {
    this.grid = paddedGridOf(board, orientation);
    const { sites, kinds } = this.grid;
    this.kinds = kinds.slice();
    for (const cell of board.walls) {
      this.walls.push(sites[cell]);
      this.kinds[sites[cell]] = WALL;
    }
    board.ends.forEach((cells) => {
      this.ends.push(cells.length > 0 ? [sites[cells[0]], sites[cells[1]]] : []);
      if (cells.length > 0) this.kinds[sites[cells[0]]] = this.kinds[sites[cells[1]]] = END_PIECES;
    });
  }

  /** The way from a tip onwards, as far as the exits lead. It names sites, unless it is given other names for them. */
  follow(start: number, exitsAt: (site: number) => number, names = this.grid.siteNumbers): number[] {
    const { steps } = this.grid;
    const path = [names[start]];
    for (let site = start, exits = exitsAt(site); exits !== 0; ) {
      const direction = lowestBit(exits);
      site += steps[direction];
      path.push(names[site]);
      exits = exitsAt(site) & ~(1 << (direction ^ 2));
    }
    return path;
  }

  routing(exitsAt: (site: number) => number): Routing {
    return this.ends.map((sites) => (sites.length > 0 ? this.follow(sites[0], exitsAt, this.grid.cells) : []));
  }
}
