// Decides the order in which the constructive method may solve the cells of a Hexagons board.
//
// A "flower" is a cell together with all six of its neighbours. In two or more flowers whose centres are connected, the
// tiles can be put in any order that parity allows. So the solver removes outer flowers one at a time, solving the
// cells that only that flower has, and the rest of the board stays solvable.
import { NO_CELL } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { type HexagonsShape, layoutOf } from "../layout.ts";

/** The flowers that have not been removed yet. */
export class Flowers {
  /**
   * The cells of the last two flowers, and the board's last cell. They include the spaces of the solved board, and are
   * never removed.
   */
  readonly core: number[];
  /** The top cell of a diamond-shaped board, which lies in no flower. The list is empty on other boards. */
  readonly tip: number[];
  /** The centres of the flowers that may be removed next. */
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

  /** Returns the cells of a flower that lie in no other remaining flower. */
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

  /**
   * A flower may be removed if the neighbouring centres that remain form one unbroken run of up to three. The other
   * flowers then stay connected, and their outline has no notch that tiles would have to go round.
   */
  #updateOuter(centre: number): void {
    const stays = this.#neighbours[centre].map((other) => this.#centres.has(other));
    const runs = count(stays.keys(), (side) => stays[side] && !stays.at(side - 1));
    if (runs === 1 && count(stays, Boolean) <= 3 && !this.#coreCentres.includes(centre)) this.outer.add(centre);
    else this.outer.delete(centre);
  }
}
