import type { Routing } from "../board.ts";
import type { Lattice } from "./lattice.ts";
import { LEAVING, lowestBit, PIPES, type Rulebook, WALL, WAYS } from "./pieces.ts";
import { CLOSED, Strands } from "./strands.ts";

/**
 * A change on the trail is four numbers: its site; the pieces before, with the clashes that it sets off in the high
 * half; the site that caused it; and the length of the strands' trail.
 */
const CHANGE = 4;
const EXIT_BITS = 15;
/** One for each piece that a site can lose. */
const MOST_CHANGES = 6;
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
  /** After a contradiction: where it arose, */
  stuckAt = 0;
  /** and the site that brought it about. */
  stuckBy = 0;
  readonly #strands: Strands;
  readonly #rulebook: Rulebook;
  readonly #steps: Int32Array;
  readonly #clashes: Uint16Array;
  #changesSeen = 0;
  #tipsSeen = 0;
  #changesToPay = 0;

  /** `given` has, by site, the pieces that it may start with. */
  constructor(lattice: Lattice, rulebook: Rulebook, given?: ReadonlyMap<number, number>) {
    this.lattice = lattice;
    this.#rulebook = rulebook;
    this.#clashes = rulebook.clashes;
    this.#strands = new Strands(lattice);
    const { kinds } = lattice;
    const { pieces } = rulebook;
    this.pieces = pieces === PIPES ? kinds.slice() : kinds.map((kind) => (kind === PIPES ? pieces : kind));
    this.#steps = lattice.layout.steps;
    this.#trail = new Int32Array(CHANGE * MOST_CHANGES * lattice.layout.size);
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

  /** A site with all the pieces of its kind sets off no clash, so only those beside a wall need be looked at. */
  #start(given?: ReadonlyMap<number, number>): boolean {
    const { walls, layout } = this.lattice;
    const { steps, rim } = layout;
    const beside = walls.length > 0 ? rim.concat(walls.flatMap((wall) => WAYS.map((way) => wall + steps[way]))) : rim;
    if (!beside.every((site) => this.#narrow(site, this.#clearOfWalls(site), site))) return false;
    for (const [site, allowed] of given ?? []) if (!this.#narrow(site, allowed, site)) return false;
    return this.#propagate();
  }

  #clearOfWalls(site: number): number {
    const { kinds } = this.lattice;
    let allowed = this.pieces[site];
    for (let way = 0; way < 4; way++) if (kinds[site + this.#steps[way]] === WALL) allowed &= ~LEAVING[way];
    return allowed;
  }

  #isLinked(site: number, way: number): boolean {
    return ((this.exitsAt(site) >> way) & (this.exitsAt(site + this.#steps[way]) >> (way ^ 2)) & 1) !== 0;
  }

  /** Two sites are linked when the second of them becomes sure of its exit to the other. */
  #narrow(site: number, allowed: number, cause: number): boolean {
    const { pieces, length } = this;
    const trail = this.#trail;
    const before = pieces[site];
    const left = before & allowed;
    if (left === before) return true;
    this.stuckAt = site;
    this.stuckBy = cause;
    if (left === 0) return false;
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
      const next = site + this.#steps[way];
      if ((this.#clashes[pieces[next]] & (1 << (way ^ 2))) === 0) continue;
      this.stuckBy = next;
      if (strands.mustNotMeet(site, next)) return false;
      strands.link(site, next);
    }
    return true;
  }

  /** The two trails are also the queues of what is still to be looked at. */
  #propagate(): boolean {
    const { pieces } = this;
    const trail = this.#trail;
    const steps = this.#steps;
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
      const next = tip + this.#steps[way];
      const isOfOnePath = far[tip] === next || (far[tip] < 0 && far[tip] === far[next]);
      if (isOfOnePath && this.#isLinked(tip, way)) continue;
      const mustLink = isOfOnePath && this.#rulebook.isTaut;
      if (!mustLink && !strands.mustNotMeet(tip, next)) continue;
      if (!this.#narrow(tip, mustLink ? LEAVING[way] : ~LEAVING[way], next)) return false;
    }
    return true;
  }
}
