// Looks for a second solution by rerouting small patches of a known one. Two solutions mostly differ only within a
// small area, so this often finds one sooner than a search of the whole board.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import type { GridBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";
import { PatchRerouter, patchAt } from "./patch-rerouter.ts";

/** Patches overlap by half. A larger patch can seldom be searched completely within the work that it is allowed. */
const [SIDE, STRIDE] = [6, 3];

/** Tries each patch once. If it finds nothing, that does not prove the solution unique. */
export class VariationSearch implements RoutingSearch {
  readonly #padded: PaddedBoard;
  readonly #rerouter: PatchRerouter;
  /** The top left corners of the patches that are still to be tried. */
  readonly #corners: (readonly [number, number])[];

  constructor(board: GridBoard, solution: Routing) {
    this.#padded = new PaddedBoard(board);
    const { sites, width, height } = this.#padded.grid;
    this.#rerouter = new PatchRerouter(
      this.#padded,
      solution.map((path) => path.map((cell) => sites[cell])),
    );
    const starts = (length: number) => range(Math.ceil(length / STRIDE)).map((index) => STRIDE * index);
    this.#corners = starts(height).flatMap((top) => starts(width).map((left) => [left, top] as const));
  }

  next(budget: Budget): Routing | "exhausted" | "paused" {
    while (budget.spend()) {
      const corner = this.#corners.pop();
      if (!corner) return "exhausted";
      const patch = patchAt(this.#padded.grid, ...corner, SIDE);
      if (this.#rerouter.reroute(patch, [], [], budget)) return this.#rerouter.routing();
    }
    return "paused";
  }
}
