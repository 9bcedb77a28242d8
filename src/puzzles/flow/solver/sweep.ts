import type { Budget } from "../../../core/budget.ts";
import { best } from "../../../core/lists.ts";
import type { Board, Routing } from "../board.ts";
import { Descent } from "./descent.ts";
import { FrontierSet } from "./frontier-set.ts";
import { Lattice } from "./lattice.ts";
import { TRANSPOSED, UPSIDE_DOWN } from "./layout.ts";
import { DOWN, FIRST_STUB, RIGHT, type Rulebook } from "./pieces.ts";
import { CLOSED, Strands } from "./strands.ts";
import { Wiring } from "./wiring.ts";

const WORK_PER_FRONTIER_SITE = 0.02;

/** How much longer than the short side a row may be. */
const SPARE_WIDTH = 2;

/**
 * Rows run along the short side, and start where the ends are, so that mistakes show early. That the upper end of a
 * pair counts three times is a fit to the cost of proofs at 15x15, which this choice about halves.
 */
function latticeToSweep(board: Board): Lattice {
  const lattices = [0, UPSIDE_DOWN, TRANSPOSED, TRANSPOSED | UPSIDE_DOWN].map((way) => new Lattice(board, way));
  const lateness = (lattice: Lattice) =>
    lattice.ends.reduce((sum, sites) => {
      const [one = 0, other = 0] = sites.map((site) => lattice.layout.rowOf(site) - (lattice.layout.height - 1) / 2);
      return sum + 3 * Math.min(one, other) + Math.max(one, other);
    }, 0);
  const narrow = lattices.filter(({ layout }) => layout.width <= layout.height + SPARE_WIDTH);
  return best(narrow, (lattice) => -lateness(lattice));
}

/**
 * A descent row by row that never searches on from the same frontier twice. What lies ahead depends only on the
 * frontier: the pieces left to the next row's worth of sites, and where the settled sites connect each of them to.
 */
export class Sweep extends Descent {
  /** The links of the sites before `#passed` alone. */
  readonly #behind: Strands;
  /** By place, the length of that trail before the site was passed. */
  readonly #marks: Int32Array;
  #passed = 0;
  /** Every frontier in it has been searched in vain, or is being searched now. */
  readonly #seen: FrontierSet;

  constructor(board: Board, rulebook: Rulebook, bytes: number) {
    const lattice = latticeToSweep(board);
    super(new Wiring(lattice, rulebook), lattice.layout.byRows);
    this.#behind = new Strands(lattice);
    this.#marks = new Int32Array(this.order.length);
    const { stride } = lattice.layout;
    const isSmall = (board.ends.length + stride + 2) << FIRST_STUB < 2 ** 16;
    this.#seen = new FrontierSet(new (isSmall ? Uint16Array : Uint32Array)(stride + 2), bytes);
    this.workPerChoice = WORK_PER_FRONTIER_SITE * stride;
  }

  override next(budget: Budget): Routing | "exhausted" | "paused" {
    const found = super.next(budget);
    // Some of the frontiers led to it, and may do so again from another start.
    if (typeof found !== "string") this.#seen.clear();
    return found;
  }

  protected override mayGoOn(place: number): boolean {
    while (this.#passed < place) this.#pass();
    this.#describeFrontier(this.order[place]);
    return this.#seen.add();
  }

  protected override retreatTo(place: number): void {
    if (place >= this.#passed) return;
    this.#behind.undo(this.#marks[place]);
    this.#passed = place;
  }

  #pass(): void {
    const site = this.order[this.#passed];
    const exits = this.wiring.exitsAt(site);
    this.#marks[this.#passed++] = this.#behind.length;
    if (exits & RIGHT) this.#behind.link(site, site + 1);
    if (exits & DOWN) this.#behind.link(site, site + this.wiring.lattice.layout.stride);
  }

  /** A site's place in the key tells its kind, so stubs can share the bits of the other pieces. */
  #describeFrontier(first: number): void {
    const { key } = this.#seen;
    const { pieces } = this.wiring;
    const { far } = this.#behind;
    const length = key.length - 1;
    for (let index = 0; index < length; index++) {
      const set = pieces[first + index];
      const beyond = far[first + index];
      const connection = beyond === CLOSED ? 0 : beyond > 0 ? beyond - first + 1 : length - beyond;
      key[index] = (connection << FIRST_STUB) | ((set | (set >> FIRST_STUB)) & 0b111_1111);
    }
    key[length] = first;
  }
}
