import type { PaddedBoard } from "./padded-board.ts";

/** In `Strands.far`, for a site that takes no more links. */
export const CLOSED = 0;

/**
 * The runs of linked sites, with undo. For a site at the tip of a strand, `far` is the site at its other tip, or
 * `~pair` if the strand leads to an end of that pair. A site without links is both tips of its own strand.
 */
export class Mates {
  readonly mate: Int32Array;
  /** Each change of `far` as its site and the value before. A link makes up to four. */
  readonly trail: Int32Array;
  length = 0;

  constructor({ grid, ends }: PaddedBoard) {
    this.mate = grid.siteNumbers.slice();
    this.trail = new Int32Array(10 * grid.size);
    for (let pair = 0; pair < ends.length; pair++) {
      for (let end = 0; end < ends[pair].length; end++) this.#set(ends[pair][end], ~pair);
    }
  }

  /** Whether a link between two tips would close a loop or join two pairs. */
  mustNotMeet(one: number, other: number): boolean {
    const mateOfOne = this.mate[one];
    return mateOfOne === other || (mateOfOne < 0 && this.mate[other] < 0 && mateOfOne !== this.mate[other]);
  }

  link(one: number, other: number): void {
    const mateOfOne = this.mate[one];
    const mateOfOther = this.mate[other];
    if (mateOfOne !== one) this.#set(one, CLOSED);
    if (mateOfOther !== other) this.#set(other, CLOSED);
    if (mateOfOne > 0) this.#set(mateOfOne, mateOfOther);
    if (mateOfOther > 0) this.#set(mateOfOther, mateOfOne);
  }

  undo(length: number): void {
    const { mate, trail } = this;
    for (let at = this.length - 2; at >= length; at -= 2) mate[trail[at]] = trail[at + 1];
    this.length = length;
  }

  #set(site: number, value: number): void {
    this.trail[this.length++] = site;
    this.trail[this.length++] = this.mate[site];
    this.mate[site] = value;
  }
}
