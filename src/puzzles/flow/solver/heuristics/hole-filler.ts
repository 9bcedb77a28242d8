import type { Budget } from "../../../../core/budget.ts";
import { best, range } from "../../../../core/lists.ts";
import { seededRandom } from "../../../../core/random.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";
import { NegotiatedRouter } from "./negotiated-router.ts";
import { type BoardPatch, PatchRerouter, patchAt } from "./patch-rerouter.ts";

// These sufficed for planted boards from 14x14 to 100x100, and were tuned no further.
/** A patch starts small, and may grow by one for every few attempts that fill nothing. */
const [MIN_SIDE, MAX_SIDE, ATTEMPTS_TO_GROW] = [4, 9, 6];
/** The best of this many random choices leans towards a goal, yet finds ways round. */
const CHOICES = 3;
/** Attempts that fill nothing, for each cell of the board's width and height, before the pairs are routed afresh. */
const ATTEMPTS_BEFORE_RESTART = 4;

/**
 * Joins the pairs by short paths, lengthens those, and then walks each hole that is left towards one of the other
 * chessboard colour, with which it can be filled. It proves nothing, and may repeat itself. The board must have no obstacle.
 */
export class HoleFiller implements RoutingSearch {
  readonly #padded: PaddedBoard;
  readonly #random = seededRandom("filler");
  #stage: NegotiatedRouter | PatchRerouter;
  /** Since a hole was last filled. */
  #attempts = 0;

  constructor(board: FlowBoard) {
    this.#padded = new PaddedBoard(board);
    this.#stage = new NegotiatedRouter(this.#padded, this.#random);
  }

  next(budget: Budget): Routing | "paused" {
    const { grid } = this.#padded;
    while (budget.spend()) {
      const stage = this.#stage;
      if (stage instanceof NegotiatedRouter) {
        if (!stage.negotiate(budget)) break;
        this.#stage = new PatchRerouter(this.#padded, stage.paths);
        this.#stage.addDetours(this.#random);
        this.#attempts = 0;
        budget.spend(grid.size);
      } else if (stage.holes.length > 0 && this.#attempts++ < ATTEMPTS_BEFORE_RESTART * (grid.width + grid.height)) {
        this.#tryFillingHole(stage, budget);
      } else {
        this.#stage = new NegotiatedRouter(this.#padded, this.#random);
        if (stage.holes.length === 0) return stage.routing();
      }
    }
    return "paused";
  }

  #tryFillingHole(rerouter: PatchRerouter, budget: Budget): void {
    const { grid } = this.#padded;
    const random = this.#random;
    const hole = random.pick(rerouter.holes);
    const opposites = rerouter.holes.filter((other) => grid.distance(hole, other) % 2 === 1);
    const partner = best(opposites, (other) => -grid.distance(hole, other));
    const patch = this.#patchAround(hole, partner);
    budget.spend(rerouter.holes.length / 10);
    if (patch.sites.includes(partner) && random.below(CHOICES) > 0) {
      if (rerouter.reroute(patch, [hole, partner], [], budget)) this.#attempts = 0;
      return;
    }
    const alike = patch.sites.filter((site) => grid.distance(site, hole) % 2 === 0 && rerouter.isPassedThrough(site));
    if (alike.length === 0) return;
    const targets = range(CHOICES).map(() => random.pick(alike));
    const target = best(targets, (site) => -grid.distance(site, partner));
    rerouter.reroute(patch, [hole], [target], budget);
  }

  #patchAround(hole: number, partner: number): BoardPatch {
    const { grid } = this.#padded;
    const random = this.#random;
    const growth = Math.min(MAX_SIDE - MIN_SIDE, 1 + Math.floor(this.#attempts / ATTEMPTS_TO_GROW));
    const side = MIN_SIDE + random.below(growth + 1);
    const place = (at: number, towards: number) => {
      const starts = range(1 + random.below(CHOICES)).map(() => at - random.below(side));
      return best(starts, (start) => -Math.abs(2 * start + side - 1 - at - towards));
    };
    const left = place(grid.columnOf(hole), grid.columnOf(partner));
    return patchAt(grid, left, place(grid.rowOf(hole), grid.rowOf(partner)), side);
  }
}
