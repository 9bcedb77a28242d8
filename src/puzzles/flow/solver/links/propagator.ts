// Constraint propagation over the links of any board, with undo. It makes the deductions of ../model/propagator.ts,
// which works only on grids: a site has the right number of links, no link closes a loop or joins two different pairs,
// and under the taut rules no path makes a U-turn. Every place must be filled. Grades use it as a model of a player.
import type { Budget } from "../../../../core/contract/budget.ts";
import { count } from "../../../../core/util/lists.ts";
import { Mates } from "../model/mates.ts";
import { type Corner, type LinkGraph, otherSite } from "./link-graph.ts";

const [UNUSED, UNDECIDED, USED] = [-1, 0, 1];
/** This value was measured on generated 10x10 boards. */
const WORK_PER_LINK = 0.25;

/** Holds what is known of each link. After `decide` returns false, the caller must call `undo`. */
export class LinkPropagator {
  /** False if the first propagation, before any choice, found a contradiction. */
  readonly isConsistent: boolean;
  /** After a contradiction, the site where it arose. */
  conflictSite = 0;
  readonly #links: LinkGraph;
  readonly #isTaut: boolean;
  readonly #values: Int8Array;
  readonly #mates: Mates;
  /** The decided links, in order. */
  readonly #trail: Int32Array;
  /** For each index of the trail, the length of the mates' trail before that link was decided. */
  readonly #marks: Int32Array;
  #length = 0;
  #propagated = 0;
  #unchargedLinks = 0;

  constructor(links: LinkGraph, isTaut: boolean) {
    this.#links = links;
    this.#isTaut = isTaut;
    this.#values = new Int8Array(links.linkCount);
    this.#mates = new Mates(links.siteNumbers, links.ends);
    this.#trail = new Int32Array(links.linkCount);
    this.#marks = new Int32Array(links.linkCount);
    const checksOut = (site: number) => site === 0 || this.#checkSite(site);
    for (const site of links.ends.flat()) this.#constrainTip(site);
    this.isConsistent = links.siteNumbers.every(checksOut) && this.#propagate();
  }

  /** The number of decided links. Pass it to `undo` to return to this state. */
  get length(): number {
    return this.#length;
  }

  /** Tells whether a link is used. Returns undefined if that is not decided. */
  isUsed(link: number): boolean | undefined {
    return this.#values[link] === UNDECIDED ? undefined : this.#values[link] === USED;
  }

  undecidedSiteCount(): number {
    return count(this.#links.linksAt, (own) => own.some((link) => this.#values[link] === UNDECIDED));
  }

  /** Decides a link, and propagates. Returns false if that leads to a contradiction. */
  decide(link: number, isUsed: boolean): boolean {
    return this.#set(link, isUsed ? USED : UNUSED) && this.#propagate();
  }

  undo(length: number): void {
    if (length < this.#length) this.#mates.undo(this.#marks[length]);
    while (this.#length > length) this.#values[this.#trail[--this.#length]] = UNDECIDED;
    this.#propagated = length;
  }

  /** Returns the work that was done since the last call. */
  takeWork(): number {
    const work = this.#unchargedLinks * WORK_PER_LINK;
    this.#unchargedLinks = 0;
    return work;
  }

  /**
   * Tries both values of every link, and takes the other one if a value ends in a contradiction, until nothing changes
   * or the budget ends. With a depth of 2, each trial also probes. Returns false if it proves that there is no solution.
   */
  probe(budget: Budget, depth = 1): boolean {
    const values = this.#values;
    for (let link = 0, quiet = 0; quiet < values.length; quiet++, link = (link + 1) % values.length) {
      for (const isUsed of [true, false]) {
        if (values[link] !== UNDECIDED) break;
        const mark = this.#length;
        const fits = this.decide(link, isUsed) && (depth === 1 || this.probe(budget, depth - 1));
        this.undo(mark);
        if (fits) continue;
        if (!this.decide(link, !isUsed)) return false;
        quiet = 0;
      }
      if (!budget.spend(this.takeWork())) break;
    }
    return true;
  }

  /** Decides a link without propagating. */
  #set(link: number, value: number): boolean {
    if (this.#values[link] !== UNDECIDED) return this.#values[link] === value;
    this.#values[link] = value;
    this.#marks[this.#length] = this.#mates.length;
    this.#trail[this.#length++] = link;
    this.#unchargedLinks++;
    if (value === UNUSED) return true;
    const mates = this.#mates;
    const one = this.#links.linkSites[2 * link];
    const other = this.#links.linkSites[2 * link + 1];
    if (!mates.isTip(one) || !mates.isTip(other) || mates.mustNotMeet(one, other)) return false;
    mates.link(one, other);
    return true;
  }

  #propagate(): boolean {
    const { linkSites } = this.#links;
    const { trail: changedMates } = this.#mates;
    for (; this.#propagated < this.#length; this.#propagated++) {
      const index = this.#propagated;
      const link = this.#trail[index];
      const lastChange = index + 1 < this.#length ? this.#marks[index + 1] : this.#mates.length;
      if (!this.#checkSite(linkSites[2 * link]) || !this.#checkSite(linkSites[2 * link + 1])) return false;
      for (let at = this.#marks[index]; at < lastChange; at += 2) this.#constrainTip(changedMates[at]);
    }
    return true;
  }

  #checkSite(site: number): boolean {
    this.conflictSite = site;
    const values = this.#values;
    const own = this.#links.linksAt[site];
    let missing = 2 - this.#links.isEnd[site];
    let undecided = 0;
    for (const link of own) {
      if (values[link] === USED) missing--;
      else if (values[link] === UNDECIDED) undecided++;
    }
    if (missing < 0 || missing > undecided) return false;
    if (undecided > 0 && (missing === 0 || missing === undecided)) {
      for (const link of own) if (values[link] === UNDECIDED && !this.#set(link, missing ? USED : UNUSED)) return false;
    }
    if (this.#isTaut) for (const corner of this.#links.cornersAt[site]) if (!this.#checkCorner(corner)) return false;
    return true;
  }

  /** Rules out a U-turn at a bend, and rules out a bend if the site inside it could not bend the same way. */
  #checkCorner({ arms, inside, closing, onward }: Corner): boolean {
    const values = this.#values;
    const sum = values[arms[0]] + values[arms[1]];
    if (sum === 2 * USED) return this.#set(closing[0], UNUSED) && this.#set(closing[1], UNUSED);
    if (sum !== USED) return true;
    const cannotBend = onward.length < 2 || values[onward[0]] === UNUSED || values[onward[1]] === UNUSED;
    const isClosed = values[closing[0]] === USED || values[closing[1]] === USED;
    if (!isClosed && (this.#links.isEnd[inside] === 1 || !cannotBend)) return true;
    return this.#set(arms[values[arms[0]] === USED ? 1 : 0], UNUSED);
  }

  /** Rules out the links from a segment's tip that would close a loop or join two different pairs. */
  #constrainTip(tip: number): void {
    const mates = this.#mates;
    for (const link of this.#links.linksAt[tip]) {
      if (!mates.isTip(tip)) break;
      const next = otherSite(this.#links, link, tip);
      if (this.#values[link] === UNDECIDED && mates.mustNotMeet(tip, next)) this.#set(link, UNUSED);
    }
  }
}
