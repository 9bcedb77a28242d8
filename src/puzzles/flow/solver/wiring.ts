import type { Routing } from "../board.ts";
import type { Lattice } from "./lattice.ts";
import { ANY_PIECE, LEAVING, lowestBit, PIPES, type Rulebook, WALL } from "./pieces.ts";
import { CLOSED, Strands } from "./strands.ts";

/**
 * A change on the trail is four numbers: its site; the pieces before, with the clashes that it sets off in the high
 * half; the site that caused it; and the length of the strands' trail.
 */
const CHANGE = 4;
const EXIT_BITS = 15;
/** One at the start, and one for each piece that a site can lose. */
const MOST_CHANGES = 7;
/** Measured on the levels of the benchmark. */
const WORK_PER_CHANGE = 0.07;

/**
 * The pieces that each site may still hold under a rulebook, with undo. After a call that returns true, no clash is
 * left to rule out a piece, and no two tips that must not meet can. After false, only `undo` makes sense.
 */
export class Wiring {
  readonly lattice: Lattice;
  readonly pieces: Uint16Array;
  readonly #trail: Int32Array;
  /** Of the trail. It is the mark that `undo` takes. */
  length = 0;
  /** Whether the board survives its first deductions. */
  readonly isSound: boolean;
  /** Where the last contradiction arose. */
  stuckAt = 0;
  /** And the site that brought it about. */
  stuckBy = 0;
  readonly #strands: Strands;
  readonly #rulebook: Rulebook;
  readonly #clashes: Uint16Array;
  #changesSeen = 0;
  #tipsSeen = 0;
  #changesToPay = 0;

  /** `given` has the pieces that each site may start with. */
  constructor(lattice: Lattice, rulebook: Rulebook, given?: Uint16Array) {
    this.lattice = lattice;
    this.#rulebook = rulebook;
    this.#clashes = rulebook.clashes;
    this.#strands = new Strands(lattice);
    this.pieces = lattice.kinds.slice();
    this.#trail = new Int32Array(CHANGE * MOST_CHANGES * lattice.size);
    this.isSound = this.#start(given);
  }

  /** Keeps only these pieces at a site, and draws the consequences. */
  restrict(site: number, allowed: number): boolean {
    return this.#narrow(site, allowed, site) && this.#propagate();
  }

  undo(length: number): void {
    if (length === this.length) return;
    const { pieces } = this;
    const trail = this.#trail;
    for (let at = this.length - CHANGE; at >= length; at -= CHANGE) pieces[trail[at]] = trail[at + 1];
    this.#strands.undo(trail[length + 3]);
    this.length = this.#changesSeen = length;
    this.#tipsSeen = this.#strands.length;
  }

  /** The work done since the last call. */
  takeWork(): number {
    const work = this.#changesToPay * WORK_PER_CHANGE;
    this.#changesToPay = 0;
    return work;
  }

  /** The directions in which a path surely leaves a site, a bit each. */
  exitsAt(site: number): number {
    return this.#clashes[this.pieces[site]] & EXIT_BITS;
  }

  /** These sites, and all whose changes since a mark led to theirs. */
  causesOf(sites: readonly number[], mark = 0): Set<number> {
    const causes = new Set(sites);
    for (let at = this.length - CHANGE; at >= mark; at -= CHANGE) {
      if (causes.has(this.#trail[at])) causes.add(this.#trail[at + 2]);
    }
    return causes;
  }

  /** Each pair's path, as far as it is sure. */
  routing(): Routing {
    return this.lattice.routing((site) => this.exitsAt(site));
  }

  /** Every open site starts with all pieces, so that narrowing it to its own puts it on the trail. */
  #start(given?: Uint16Array): boolean {
    const { kinds, steps, size } = this.lattice;
    for (let site = 0; site < size; site++) {
      if (kinds[site] === WALL) continue;
      let allowed = kinds[site] === PIPES ? this.#rulebook.pieces : kinds[site];
      for (let way = 0; way < 4; way++) if (kinds[site + steps[way]] === WALL) allowed &= ~LEAVING[way];
      if (given) allowed &= given[site];
      this.pieces[site] = ANY_PIECE;
      if (!this.#narrow(site, allowed, site)) return false;
    }
    return this.#propagate();
  }

  #isLinked(site: number, way: number): boolean {
    return ((this.exitsAt(site) >> way) & (this.exitsAt(site + this.lattice.steps[way]) >> (way ^ 2)) & 1) !== 0;
  }

  /** Two sites are linked when the second of them becomes sure of its exit to the other. */
  #narrow(site: number, allowed: number, cause: number): boolean {
    const { pieces, length } = this;
    const trail = this.#trail;
    const before = pieces[site];
    const left = before & allowed;
    if (left === before) return true;
    if (left === 0) return this.#fail(site, cause);
    const strands = this.#strands;
    const fresh = this.#clashes[left] & ~this.#clashes[before];
    pieces[site] = left;
    trail[length] = site;
    trail[length + 1] = before | (fresh << 16);
    trail[length + 2] = cause;
    trail[length + 3] = strands.length;
    this.length = length + CHANGE;
    this.#changesToPay++;
    for (let exits = fresh & EXIT_BITS; exits !== 0; exits &= exits - 1) {
      const way = lowestBit(exits);
      const next = site + this.lattice.steps[way];
      if ((this.#clashes[pieces[next]] & (1 << (way ^ 2))) === 0) continue;
      if (strands.mustNotMeet(site, next)) return this.#fail(site, next);
      strands.link(site, next);
    }
    return true;
  }

  #fail(site: number, cause: number): false {
    this.stuckAt = site;
    this.stuckBy = cause;
    return false;
  }

  /** The two trails are also the queues of what is still to be looked at. */
  #propagate(): boolean {
    const { pieces } = this;
    const trail = this.#trail;
    const { steps } = this.lattice;
    const { places, allowed } = this.#rulebook;
    const strands = this.#strands;
    for (;;) {
      if (this.#changesSeen < this.length) {
        const site = trail[this.#changesSeen];
        let fresh = trail[this.#changesSeen + 1] >>> 16;
        this.#changesSeen += CHANGE;
        for (; fresh !== 0; fresh &= fresh - 1) {
          const clash = lowestBit(fresh);
          const next = site + steps[places[clash]];
          if ((pieces[next] & ~allowed[clash]) !== 0 && !this.#narrow(next, allowed[clash], site)) return false;
        }
      } else if (this.#tipsSeen < strands.length) {
        const tip = strands.trail[this.#tipsSeen];
        this.#tipsSeen += 2;
        if (strands.far[tip] !== CLOSED && !this.#guardTip(tip)) return false;
      } else return true;
    }
  }

  /** Keeps a tip from those beside it that it must not meet. Under a taut rule, two tips of one path must link. */
  #guardTip(tip: number): boolean {
    const strands = this.#strands;
    const { far } = strands;
    for (let way = 0; way < 4; way++) {
      const next = tip + this.lattice.steps[way];
      const isOfOnePath = far[tip] === next || (far[tip] < 0 && far[tip] === far[next]);
      if (isOfOnePath && this.#isLinked(tip, way)) continue;
      if (isOfOnePath && this.#rulebook.isTaut) {
        if (!this.#narrow(tip, LEAVING[way], next)) return false;
      } else if (strands.mustNotMeet(tip, next) && !this.#narrow(tip, ~LEAVING[way], next)) return false;
    }
    return true;
  }
}
