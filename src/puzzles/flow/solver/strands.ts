import type { Lattice } from "./lattice.ts";

/** In `Strands.far`, for a site that takes no more links. */
export const CLOSED = 0;

/**
 * The runs of linked sites, with undo. For a site at the tip of a strand, `far` is the site at its other tip, or
 * `~pair` if the strand leads to an end of that pair. A site without links is both tips of its own strand.
 */
export class Strands {
  readonly far: Int32Array;
  /** Each change of `far` as its site and the value before. A link makes up to four. */
  readonly trail: Int32Array;
  length = 0;

  constructor({ layout, ends }: Lattice) {
    this.far = layout.selves.slice();
    this.trail = new Int32Array(10 * layout.size);
    for (let pair = 0; pair < ends.length; pair++) {
      for (let end = 0; end < ends[pair].length; end++) this.#set(ends[pair][end], ~pair);
    }
  }

  /** Whether a link between two tips would close a loop or join two pairs. */
  mustNotMeet(one: number, other: number): boolean {
    const beyond = this.far[one];
    return beyond === other || (beyond < 0 && this.far[other] < 0 && beyond !== this.far[other]);
  }

  link(one: number, other: number): void {
    const beyondOne = this.far[one];
    const beyondOther = this.far[other];
    if (beyondOne !== one) this.#set(one, CLOSED);
    if (beyondOther !== other) this.#set(other, CLOSED);
    if (beyondOne > 0) this.#set(beyondOne, beyondOther);
    if (beyondOther > 0) this.#set(beyondOther, beyondOne);
  }

  undo(length: number): void {
    const { far, trail } = this;
    for (let at = this.length - 2; at >= length; at -= 2) far[trail[at]] = trail[at + 1];
    this.length = length;
  }

  #set(site: number, value: number): void {
    this.trail[this.length++] = site;
    this.trail[this.length++] = this.far[site];
    this.far[site] = value;
  }
}
