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
  readonly #around: readonly (readonly number[])[];
  readonly #centres: Set<number>;
  readonly #kept: number[];

  constructor(shape: HexagonsShape) {
    const { around } = layoutOf(shape);
    const cells = [...around.keys()];
    const centres = cells.filter((cell) => !around[cell].includes(NO_CELL));
    this.#around = around;
    this.#centres = new Set(centres);
    this.#kept = centres.slice(-2);
    const last = this.#kept.flatMap((centre) => [centre, ...around[centre]]);
    this.core = centres.length < 2 ? cells : cells.filter((cell) => last.includes(cell) || cell === cells.length - 1);
    this.tip = shape.sizeX === 1 && centres.length >= 2 ? [0] : [];
    for (const centre of centres) this.#review(centre);
  }

  /** The cells that lie in no other flower. */
  petalsOf(centre: number): number[] {
    return this.#around[centre].filter(
      (cell) => !this.#centres.has(cell) && count(this.#around[cell], (other) => this.#centres.has(other)) === 1,
    );
  }

  giveUp(centre: number): void {
    this.#centres.delete(centre);
    this.outer.delete(centre);
    for (const other of this.#around[centre]) if (this.#centres.has(other)) this.#review(other);
  }

  /** With its neighbours in one run of up to three, a flower leaves the rest joined, and without a bay to go round. */
  #review(centre: number): void {
    const stays = this.#around[centre].map((other) => this.#centres.has(other));
    const runs = count(stays.keys(), (side) => stays[side] && !stays.at(side - 1));
    if (runs === 1 && count(stays, Boolean) <= 3 && !this.#kept.includes(centre)) this.outer.add(centre);
    else this.outer.delete(centre);
  }
}
