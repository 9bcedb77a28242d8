// Sorts one band of the ball by 3-cycles, which always succeeds and gives the solver its first answer. One fixed
// commutator cycles three pieces and disturbs nothing else. Setup moves bring any three pieces to its spots, and are
// undone afterwards (conjugation). The shortest setups are found once, by breadth-first search.
import { maxBy, parity, range } from "../../../core/util/lists.ts";
import { MoveTree } from "../../../search/move-tree.ts";
import { type MovePath, stateAfter, undoPath } from "../../../search/space.ts";
import type { MasterballSpace } from "./space.ts";

/**
 * The commutator, as moves of `bandSpace`: turn the north ring between two flips, turn the south ring, turn the south
 * ring back between two flips, and turn the north ring back.
 */
const CYCLE: MovePath = [4, 2, 7, 1];
const NORTH_TURN = 0;

/** Knows, for any three spots, the moves that take the piece on each spot to the next and disturb nothing else. */
export class ThreeCycles {
  readonly #band: MasterballSpace;
  /** The setup moves. Each path leads from the three spots that `CYCLE` acts on to three other spots. */
  readonly #tree = new MoveTree(1);
  /** The node of the tree for each triple of spots. */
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

  /** Returns moves that solve the band. */
  sort(start: Int32Array): MovePath {
    const band = this.#band;
    // Cycles of three make only even permutations. A turn is an odd one, so it fixes the parity first.
    const path = parity([...start]) === 1 ? [NORTH_TURN] : [];
    for (;;) {
      const spots = stateAfter(band, start, path);
      const misplaced = range(band.stateSize).filter((piece) => spots[piece] !== piece);
      if (misplaced.length === 0) return path;
      // Each option brings one piece home. It also brings home the piece that it displaces, unless the two were simply
      // swapped.
      const options = misplaced.map((piece) => {
        const displaced = spots.indexOf(piece);
        const third =
          displaced !== spots[piece] ? displaced : misplaced.filter((spot) => spot !== piece && spot !== displaced)[0];
        return this.#tree.pathTo(this.#nodes[this.#indexOf(spots[piece], piece, third)]);
      });
      const setup = maxBy(options, ({ length }) => -length);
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
