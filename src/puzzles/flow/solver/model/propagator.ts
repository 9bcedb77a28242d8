// Constraint propagation over the pieces that each site can still hold, with undo. When a site loses pieces, the
// constraints of pieces.ts remove the pieces of its neighbours that no longer fit. Links that would close a loop or
// join two different pairs are removed too (mates.ts). Every change is written to a trail, from which it can be undone.
import { lowestBit } from "../../../../search/lowest-bit.ts";
import type { Routing } from "../../board.ts";
import { Mates, NO_MATE } from "./mates.ts";
import type { PaddedBoard } from "./padded-board.ts";
import { ALL_DIRECTIONS, PIECES_WITH_EXIT, PIPE_PIECES, type PieceRules, WALL_PIECE } from "./pieces.ts";

/**
 * Each change takes three numbers on the trail. They are the site; its earlier pieces, with the newly triggered
 * constraints in the upper 16 bits; and the length of the mates' trail.
 */
const CHANGE = 3;
const EXIT_BITS = 15;
/** A site can change at most once for each piece that it can lose. */
const MAX_CHANGES_PER_SITE = 6;
/** This value was measured on the levels of the benchmark. */
const WORK_PER_CHANGE = 0.07;

/**
 * Holds the possible pieces of each site. After `restrict` returns true, everything that follows has been propagated.
 * After it returns false, there is a contradiction, and the caller must call `undo`.
 */
export class PiecePropagator {
  readonly padded: PaddedBoard;
  readonly pieces: Uint16Array;
  readonly #trail: Int32Array;
  /** The length of the trail. Pass it to `undo` to return to this state. */
  length = 0;
  /** False if the first propagation, before any choice, found a contradiction. */
  readonly isConsistent: boolean;
  /** After a contradiction, the site where it arose. */
  conflictSite = 0;
  readonly #mates: Mates;
  readonly #pieceRules: PieceRules;
  readonly #steps: Int32Array;
  readonly #triggered: Uint16Array;
  #changesSeen = 0;
  #tipsSeen = 0;
  #unchargedChanges = 0;

  constructor(padded: PaddedBoard, pieceRules: PieceRules) {
    this.padded = padded;
    this.#pieceRules = pieceRules;
    this.#triggered = pieceRules.triggered;
    this.#mates = new Mates(padded.grid.siteNumbers, padded.ends);
    const { kinds } = padded;
    const { pieces } = pieceRules;
    this.pieces = pieces === PIPE_PIECES ? kinds.slice() : kinds.map((kind) => (kind === PIPE_PIECES ? pieces : kind));
    this.#steps = padded.grid.steps;
    this.#trail = new Int32Array(CHANGE * MAX_CHANGES_PER_SITE * padded.grid.size);
    this.isConsistent = this.#start();
  }

  /** Keeps only the allowed pieces at a site, and propagates. Returns false if that leads to a contradiction. */
  restrict(site: number, allowed: number): boolean {
    return this.#narrow(site, allowed) && this.#propagate();
  }

  undo(length: number): void {
    if (length === this.length) return;
    const { pieces } = this;
    const trail = this.#trail;
    for (let at = this.length - CHANGE; at >= length; at -= CHANGE) pieces[trail[at]] = trail[at + 1];
    this.#mates.undo(trail[length + 2]);
    this.length = this.#changesSeen = length;
    this.#tipsSeen = this.#mates.length;
  }

  /** Returns the work that was done since the last call. */
  takeWork(): number {
    const work = this.#unchargedChanges * WORK_PER_CHANGE;
    this.#unchargedChanges = 0;
    return work;
  }

  /** Returns the directions in which a path certainly leaves a site, as bits. */
  exitsAt(site: number): number {
    return this.#triggered[this.pieces[site]] & EXIT_BITS;
  }

  /** Returns each pair's path, as far as it is certain. */
  routing(): Routing {
    return this.padded.routing((site) => this.exitsAt(site));
  }

  /**
   * Runs the first propagation. A site that has all the pieces of its kind triggers no constraint, so only the sites
   * beside a wall need to be checked.
   */
  #start(): boolean {
    const { walls, grid } = this.padded;
    const { steps, border } = grid;
    const beside =
      walls.length > 0
        ? border.concat(walls.flatMap((wall) => ALL_DIRECTIONS.map((direction) => wall + steps[direction])))
        : border;
    if (!beside.every((site) => this.#narrow(site, this.#clearOfWalls(site)))) return false;
    return this.#propagate();
  }

  #clearOfWalls(site: number): number {
    const { kinds } = this.padded;
    let allowed = this.pieces[site];
    for (let direction = 0; direction < 4; direction++)
      if (kinds[site + this.#steps[direction]] === WALL_PIECE) allowed &= ~PIECES_WITH_EXIT[direction];
    return allowed;
  }

  #isLinked(site: number, direction: number): boolean {
    return (
      ((this.exitsAt(site) >> direction) & (this.exitsAt(site + this.#steps[direction]) >> (direction ^ 2)) & 1) !== 0
    );
  }

  /**
   * Removes pieces from one site, without propagating. Two sites become linked when both are certain of their exit to
   * the other.
   */
  #narrow(site: number, allowed: number): boolean {
    const { pieces, length } = this;
    const trail = this.#trail;
    const before = pieces[site];
    const left = before & allowed;
    if (left === before) return true;
    this.conflictSite = site;
    if (left === 0) return false;
    const mates = this.#mates;
    const fresh = this.#triggered[left] & ~this.#triggered[before];
    pieces[site] = left;
    trail[length] = site;
    trail[length + 1] = before | (fresh << 16);
    trail[length + 2] = mates.length;
    this.length = length + CHANGE;
    this.#unchargedChanges++;
    for (let exits = fresh & EXIT_BITS; exits !== 0; exits &= exits - 1) {
      const direction = lowestBit(exits);
      const next = site + this.#steps[direction];
      if ((this.#triggered[pieces[next]] & (1 << (direction ^ 2))) === 0) continue;
      if (mates.mustNotMeet(site, next)) return false;
      mates.link(site, next);
    }
    return true;
  }

  /**
   * Propagates until nothing changes. The two trails also serve as the queues of changes that are still to be handled.
   */
  #propagate(): boolean {
    const { pieces } = this;
    const trail = this.#trail;
    const steps = this.#steps;
    const { neighbours, allowed } = this.#pieceRules;
    const mates = this.#mates;
    for (;;) {
      if (this.#changesSeen < this.length) {
        const site = trail[this.#changesSeen];
        let fresh = trail[this.#changesSeen + 1] >>> 16;
        this.#changesSeen += CHANGE;
        for (; fresh !== 0; fresh &= fresh - 1) {
          const constraint = lowestBit(fresh);
          const next = site + steps[neighbours[constraint]];
          if ((pieces[next] & ~allowed[constraint]) !== 0 && !this.#narrow(next, allowed[constraint])) return false;
        }
      } else if (this.#tipsSeen < mates.length) {
        const tip = mates.trail[this.#tipsSeen];
        this.#tipsSeen += 2;
        if (mates.mate[tip] !== NO_MATE && !this.#constrainTip(tip)) return false;
      } else return true;
    }
  }

  /**
   * Rules out the links from a segment's tip that would close a loop or join two different pairs. Under rules without
   * U-turns, two neighbouring tips of the same path must be linked.
   */
  #constrainTip(tip: number): boolean {
    const mates = this.#mates;
    const { mate } = mates;
    for (let direction = 0; direction < 4; direction++) {
      const next = tip + this.#steps[direction];
      const isOfOnePath = mate[tip] === next || (mate[tip] < 0 && mate[tip] === mate[next]);
      if (isOfOnePath && this.#isLinked(tip, direction)) continue;
      const mustLink = isOfOnePath && this.#pieceRules.isTaut;
      if (!mustLink && !mates.mustNotMeet(tip, next)) continue;
      if (!this.#narrow(tip, mustLink ? PIECES_WITH_EXIT[direction] : ~PIECES_WITH_EXIT[direction])) return false;
    }
    return true;
  }
}
