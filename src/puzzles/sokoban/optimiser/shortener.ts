import type { Budget } from "../../../core/budget.ts";
import { seededRandom } from "../../../core/random.ts";
import { Stretch } from "./stretch.ts";
import type { Tape } from "./tape.ts";
import { type Prices, Weaver } from "./weaver.ts";

/** A sweep frees so many crates at a time, in stretches of so many pushes, with so much work for each search. */
export type Sweep = readonly [crates: number, length: number, work: number];

/** Searches are remembered so as not to be repeated. Past this many, about 10 MB, they are forgotten. */
const MOST_REMEMBERED = 100_000;

/** Slides a stretch along a tape, and has groups of its crates woven in anew. */
export class Shortener {
  /** The prices by which the tape is proved to be the cheapest solution. */
  readonly proofs = new Set<Prices>();
  readonly #tape: Tape;
  readonly #weaver: Weaver;
  readonly #random = seededRandom("groups");
  /** The work that each search was given in vain. */
  readonly #tried = new Map<string, number>();

  constructor(tape: Tape) {
    this.#tape = tape;
    this.#weaver = new Weaver(tape);
  }

  /** Returns whether it gained anything. */
  sweep([crates, length, work]: Sweep, prices: Prices, budget: Budget): boolean {
    if (this.proofs.has(prices)) return false;
    const tape = this.#tape;
    let hasGained = false;
    for (let start = tape.firstFree; start < tape.legs.length && budget.spend(length / 8); start += length >> 1) {
      let stretch = new Stretch(tape, start, length);
      for (let crate = 0; crate < stretch.rests.length; crate++) {
        if (!budget.spend(crates * (2 + stretch.rests.length / 8))) break;
        if (!this.#improve(stretch, stretch.groupAround(crate, crates, this.#random), prices, work, budget)) continue;
        stretch = new Stretch(tape, start, length);
        hasGained = true;
      }
      if (stretch.end === tape.legs.length) break;
    }
    return hasGained;
  }

  #improve(stretch: Stretch, group: readonly number[], prices: Prices, work: number, budget: Budget): boolean {
    const tape = this.#tape;
    const key = `${stretch.hash} ${group} ${prices.step}`;
    if ((this.#tried.get(key) ?? 0) >= work) return false;
    if (this.#tried.size >= MOST_REMEMBERED) this.#tried.clear();
    const outcome = this.#weaver.weave(stretch, group, prices, budget.part(work));
    this.#tried.set(key, outcome === "none" ? Number.POSITIVE_INFINITY : work);
    const isAllFree = stretch.pushes.length === tape.legs.length && group.length === tape.floor.crates.length;
    if (outcome === "none" && isAllFree) this.proofs.add(prices);
    if (typeof outcome === "string") return false;
    tape.replace(stretch.start, stretch.end, outcome, budget);
    return true;
  }
}
