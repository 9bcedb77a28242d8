import type { Budget } from "../../../../core/budget.ts";
import { range } from "../../../../core/lists.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";
import { PatchRerouter, patchAt } from "./patch-rerouter.ts";

/** Patches overlap by half. Larger ones are seldom searched through within their work. */
const [SIDE, STRIDE] = [6, 3];

/** Solutions that differ from a known one within a small patch, as a second solution mostly does. It proves nothing. */
export class VariationSearch implements RoutingSearch {
  readonly #padded: PaddedBoard;
  readonly #rerouter: PatchRerouter;
  /** Of the patches that are still to be tried. */
  readonly #corners: (readonly [number, number])[];

  constructor(board: FlowBoard, solution: Routing) {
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
