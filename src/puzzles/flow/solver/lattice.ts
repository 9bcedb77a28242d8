import type { Board, Routing } from "../board.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { lowestBit, STUBS, WALL } from "./pieces.ts";

/** A board on a layout. */
export class Lattice {
  readonly layout: Layout;
  /** By site: `PIPES`, `STUBS` or `WALL`. */
  readonly kinds: Uint16Array;
  /** By pair, the sites of its ends. */
  readonly ends: (readonly number[])[] = [];
  /** The sites that are walls of the board's own. */
  readonly walls: number[] = [];

  constructor(board: Board, orientation = 0) {
    this.layout = layoutOf(board, orientation);
    const { sites, kinds } = this.layout;
    this.kinds = kinds.slice();
    for (const cell of board.walls) {
      this.walls.push(sites[cell]);
      this.kinds[sites[cell]] = WALL;
    }
    board.ends.forEach((cells) => {
      this.ends.push(cells.length > 0 ? [sites[cells[0]], sites[cells[1]]] : []);
      if (cells.length > 0) this.kinds[sites[cells[0]]] = this.kinds[sites[cells[1]]] = STUBS;
    });
  }

  /** The way from a tip onwards, as far as the exits lead. It names sites, unless it is given other names for them. */
  follow(start: number, exitsAt: (site: number) => number, names = this.layout.selves): number[] {
    const { steps } = this.layout;
    const path = [names[start]];
    for (let site = start, exits = exitsAt(site); exits !== 0; ) {
      const way = lowestBit(exits);
      site += steps[way];
      path.push(names[site]);
      exits = exitsAt(site) & ~(1 << (way ^ 2));
    }
    return path;
  }

  routing(exitsAt: (site: number) => number): Routing {
    return this.ends.map((sites) => (sites.length > 0 ? this.follow(sites[0], exitsAt, this.layout.cells) : []));
  }
}
