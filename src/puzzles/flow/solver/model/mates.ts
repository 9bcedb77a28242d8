// Tracks which sites are connected while links are made, with undo. A segment is a run of linked sites, and the mate of
// one of its tips is its other tip. This mate array, as in frontier-based path counting, tells in constant time whether
// a new link would close a loop or join two different pairs.

/** The mate of a site that can take no more links. */
export const NO_MATE = 0;

/**
 * For the tip of a segment, `mate` is the site at its other tip, or `~pair` if the segment leads to an end of that
 * pair. A site without links is its own mate.
 */
export class Mates {
  readonly mate: Int32Array;
  /** Each change of `mate`, as two numbers: the site and its earlier value. One link makes up to four changes. */
  readonly trail: Int32Array;
  /** The length of the trail. Pass it to `undo` to return to this state. */
  length = 0;

  /** `siteNumbers` has each site's own number, and `ends` has the sites of each pair's ends. Site 0 is not used. */
  constructor(siteNumbers: Int32Array, ends: readonly (readonly number[])[]) {
    this.mate = siteNumbers.slice();
    this.trail = new Int32Array(10 * siteNumbers.length);
    for (let pair = 0; pair < ends.length; pair++) {
      for (let end = 0; end < ends[pair].length; end++) this.#set(ends[pair][end], ~pair);
    }
  }

  /** Tells whether a site can take another link. */
  isTip(site: number): boolean {
    return this.mate[site] !== NO_MATE;
  }

  /** Tells whether a link between two tips would close a loop or join two different pairs. */
  mustNotMeet(one: number, other: number): boolean {
    const mateOfOne = this.mate[one];
    return mateOfOne === other || (mateOfOne < 0 && this.mate[other] < 0 && mateOfOne !== this.mate[other]);
  }

  link(one: number, other: number): void {
    const mateOfOne = this.mate[one];
    const mateOfOther = this.mate[other];
    if (mateOfOne !== one) this.#set(one, NO_MATE);
    if (mateOfOther !== other) this.#set(other, NO_MATE);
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
