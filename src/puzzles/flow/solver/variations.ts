import type { Budget } from "../../../core/budget.ts";
import { range } from "../../../core/lists.ts";
import type { Board, Routing } from "../board.ts";
import type { Search } from "./descent.ts";
import { Lattice } from "./lattice.ts";
import { Patchwork, patchAt } from "./patchwork.ts";

/** Patches overlap by half. Larger ones are seldom searched through within their work. */
const [SIDE, STRIDE] = [6, 3];

/** Solutions that differ from a known one within a small patch, as a second solution mostly does. It proves nothing. */
export class Variations implements Search {
  readonly #lattice: Lattice;
  readonly #patchwork: Patchwork;
  /** Of the patches that are still to be tried. */
  readonly #corners: (readonly [number, number])[];

  constructor(board: Board, solution: Routing) {
    this.#lattice = new Lattice(board);
    const { sites, width, height } = this.#lattice.layout;
    this.#patchwork = new Patchwork(
      this.#lattice,
      solution.map((path) => path.map((cell) => sites[cell])),
    );
    const starts = (length: number) => range(Math.ceil(length / STRIDE)).map((index) => STRIDE * index);
    this.#corners = starts(height).flatMap((top) => starts(width).map((left) => [left, top] as const));
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    while (budget.spend()) {
      const corner = this.#corners.pop();
      if (!corner) return "exhausted";
      const patch = patchAt(this.#lattice.layout, ...corner, SIDE);
      if (this.#patchwork.relay(patch, [], [], budget)) return this.#patchwork.routing();
    }
    return "paused";
  }
}
