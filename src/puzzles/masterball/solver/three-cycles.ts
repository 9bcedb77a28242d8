// The method that always works: a band is sorted three pieces at a time.
import { best, parity, range } from "../../../core/lists.ts";
import { MoveTree } from "../../../search/move-tree.ts";
import { type MovePath, stateAfter, undoPath } from "../../../search/space.ts";
import type { MasterballSpace } from "./space.ts";

/** In a band's moves: the north between flips, the south, the south back between flips, and the north back. */
const CYCLE: MovePath = [4, 2, 7, 1];
const NORTH_TURN = 0;

/** For any three spots, moves that take the piece on each to the next, and disturb nothing else. */
export class ThreeCycles {
  readonly #band: MasterballSpace;
  /** Its paths lead from the spots that `CYCLE` works on to any three others. */
  readonly #tree = new MoveTree(1);
  readonly #nodes: Int32Array;

  constructor(band: MasterballSpace) {
    this.#band = band;
    this.#nodes = new Int32Array(band.stateSize ** 3).fill(-1);
    const cycled = stateAfter(band, band.goal, CYCLE);
    const first = cycled.findIndex((to, from) => to !== from);
    const targets = range(band.moveCount).map((move) => stateAfter(band, band.goal, [move]));
    const triples = [[first, cycled[first], cycled[cycled[first]]]];
    this.#enter(triples[0], 0);
    for (const [node, [a, b, c]] of triples.entries()) {
      for (const [move, to] of targets.entries()) {
        if (this.#nodes[this.#indexOf(to[a], to[b], to[c])] >= 0) continue;
        triples.push([to[a], to[b], to[c]]);
        this.#enter([to[a], to[b], to[c]], this.#tree.add(node, move));
      }
    }
  }

  sort(start: Int32Array): MovePath {
    const band = this.#band;
    // A turn is an odd permutation, and cycles of three make every even one.
    const path = parity([...start]) === 1 ? [NORTH_TURN] : [];
    for (;;) {
      const spots = stateAfter(band, start, path);
      const misplaced = range(band.stateSize).filter((piece) => spots[piece] !== piece);
      if (misplaced.length === 0) return path;
      // Each brings one piece home, and the piece that it displaces too, unless those two have only changed places.
      const options = misplaced.map((piece) => {
        const displaced = spots.indexOf(piece);
        const third =
          displaced !== spots[piece] ? displaced : misplaced.filter((spot) => spot !== piece && spot !== displaced)[0];
        return this.#tree.pathTo(this.#nodes[this.#indexOf(spots[piece], piece, third)]);
      });
      const setup = best(options, ({ length }) => -length);
      path.push(...undoPath(band, setup), ...CYCLE, ...setup);
    }
  }

  #indexOf(a: number, b: number, c: number): number {
    return (a * this.#band.stateSize + b) * this.#band.stateSize + c;
  }

  #enter([a, b, c]: readonly number[], node: number): void {
    for (const index of [this.#indexOf(a, b, c), this.#indexOf(b, c, a), this.#indexOf(c, a, b)])
      this.#nodes[index] = node;
  }
}
