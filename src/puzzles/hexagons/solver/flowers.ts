// A flower is a cell with all six of its neighbours. Two or more flowers whose centres hang together can be put in any
// order that parity allows, so a board is solved by giving up its outer flowers one by one.
import { count } from "../../../core/lists.ts";
import { type HexagonsShape, layoutOf, NO_CELL } from "../layout.ts";

/** The flowers that are still in play. */
export class Flowers {
  /** The cells of the last two flowers, with any after them. They hold the spaces' own cells, and are never given up. */
  readonly core: number[];
  /** The top of a diamond, which lies in no flower. */
  readonly tip: number[];
  /** The centres outside the core that may be given up now. */
  readonly outer = new Set<number>();
  readonly #neighbours: readonly (readonly number[])[];
  readonly #centres: Set<number>;
  readonly #coreCentres: number[];

  constructor(shape: HexagonsShape) {
    const { neighbours } = layoutOf(shape);
    const cells = [...neighbours.keys()];
    const centres = cells.filter((cell) => !neighbours[cell].includes(NO_CELL));
    this.#neighbours = neighbours;
    this.#centres = new Set(centres);
    this.#coreCentres = centres.slice(-2);
    const last = this.#coreCentres.flatMap((centre) => [centre, ...neighbours[centre]]);
    this.core = centres.length < 2 ? cells : cells.filter((cell) => last.includes(cell) || cell === cells.length - 1);
    this.tip = shape.sizeX === 1 && centres.length >= 2 ? [0] : [];
    for (const centre of centres) this.#updateOuter(centre);
  }

  /** The cells that lie in no other flower. */
  ownCellsOf(centre: number): number[] {
    return this.#neighbours[centre].filter(
      (cell) => !this.#centres.has(cell) && count(this.#neighbours[cell], (other) => this.#centres.has(other)) === 1,
    );
  }

  remove(centre: number): void {
    this.#centres.delete(centre);
    this.outer.delete(centre);
    for (const other of this.#neighbours[centre]) if (this.#centres.has(other)) this.#updateOuter(other);
  }

  /** With its neighbours in one run of up to three, a flower leaves the rest joined, and without a bay to go round. */
  #updateOuter(centre: number): void {
    const stays = this.#neighbours[centre].map((other) => this.#centres.has(other));
    const runs = count(stays.keys(), (side) => stays[side] && !stays.at(side - 1));
    if (runs === 1 && count(stays, Boolean) <= 3 && !this.#coreCentres.includes(centre)) this.outer.add(centre);
    else this.outer.delete(centre);
  }
}
