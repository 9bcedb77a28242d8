// A board's ends and blocked cells, placed on a padded grid (padded-grid.ts). The searches for grids work on this form
// of the board, in which a blocked cell holds the piece that is called a wall.
import { lowestBit } from "../../../../search/lowest-bit.ts";
import type { GridBoard, Routing } from "../../board.ts";
import { type PaddedGrid, paddedGridOf } from "./padded-grid.ts";
import { END_PIECES, WALL_PIECE } from "./pieces.ts";

/** A board in one of its eight orientations, with sites in place of cells. */
export class PaddedBoard {
  readonly grid: PaddedGrid;
  /** The kind of each site: `PIPE_PIECES`, `END_PIECES` or `WALL_PIECE`. */
  readonly kinds: Uint16Array;
  /** The sites of each pair's ends. */
  readonly ends: (readonly number[])[] = [];
  /** The sites of the board's own blocked cells, without the padding. */
  readonly walls: number[] = [];

  constructor(board: GridBoard, orientation = 0) {
    this.grid = paddedGridOf(board, orientation);
    const { sites, kinds } = this.grid;
    this.kinds = kinds.slice();
    for (const cell of board.blocked) {
      this.walls.push(sites[cell]);
      this.kinds[sites[cell]] = WALL_PIECE;
    }
    board.ends.forEach((cells) => {
      this.ends.push(cells.length > 0 ? [sites[cells[0]], sites[cells[1]]] : []);
      if (cells.length > 0) this.kinds[sites[cells[0]]] = this.kinds[sites[cells[1]]] = END_PIECES;
    });
  }

  /**
   * Follows the links from the tip of a path for as long as they lead on. Returns the sites on the way, or their
   * entries in `names` if that is given.
   */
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

  /** Follows the links from each pair's first end, and returns the paths as cells. */
  routing(exitsAt: (site: number) => number): Routing {
    return this.ends.map((sites) => (sites.length > 0 ? this.follow(sites[0], exitsAt, this.grid.cells) : []));
  }
}
