// A local search that solves large boards with few pairs. It joins the pairs by short paths (negotiated-router.ts), and
// lengthens the paths with detours. It then fills the remaining holes, which are the empty cells, by rerouting small
// patches.
//
// If the board is coloured like a chessboard, a path can only take in two holes of opposite colours together. So each
// hole is moved towards the nearest hole of the other colour, until one patch holds both.
import type { Budget } from "../../../../core/contract/budget.ts";
import { maxBy, range } from "../../../../core/util/lists.ts";
import { seededRandom } from "../../../../core/util/random.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import { PaddedBoard } from "../model/padded-board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";
import { NegotiatedRouter } from "./negotiated-router.ts";
import { type BoardPatch, PatchRerouter, patchAt } from "./patch-rerouter.ts";

// These values were good enough for planted boards from 14x14 to 100x100, and were not tuned further.
/** A patch starts small. Its side may grow by one after every few attempts that fill no hole. */
const [MIN_SIDE, MAX_SIDE, ATTEMPTS_TO_GROW] = [4, 9, 6];
/** Taking the best of this many random choices moves towards the goal, but can still get round obstacles. */
const CHOICES = 3;
/** The pairs are routed afresh after this many failed attempts, times the sum of the board's width and height. */
const ATTEMPTS_BEFORE_RESTART = 4;

/**
 * Finds solutions, but proves nothing and may find the same one twice. The board must be a grid, and must have passed
 * `findObstacle`.
 */
export class HoleFiller implements RoutingSearch {
  readonly #padded: PaddedBoard;
  readonly #random = seededRandom("filler");
  readonly #router: NegotiatedRouter;
  #rerouter: PatchRerouter | undefined;
  /** The number of attempts since a hole was last filled. */
  #attempts = 0;

  constructor(board: FlowBoard) {
    this.#padded = new PaddedBoard(board);
    this.#router = new NegotiatedRouter(board, this.#random);
  }

  next(budget: Budget): Routing | "paused" {
    const { grid } = this.#padded;
    while (budget.spend()) {
      const rerouter = this.#rerouter;
      if (!rerouter) {
        const routing = this.#router.next(budget);
        if (routing === "paused") break;
        const paths = routing.map((path) => path.map((cell) => grid.sites[cell]));
        this.#rerouter = new PatchRerouter(this.#padded, paths);
        this.#rerouter.addDetours(this.#random);
        this.#attempts = 0;
        budget.spend(grid.size);
      } else if (rerouter.holes.length > 0 && this.#attempts++ < ATTEMPTS_BEFORE_RESTART * (grid.width + grid.height)) {
        this.#tryFillingHole(rerouter, budget);
      } else {
        this.#rerouter = undefined;
        if (rerouter.holes.length === 0) return rerouter.routing();
      }
    }
    return "paused";
  }

  /** Picks a hole. It fills it together with a hole of the other colour, or else moves it towards that hole. */
  #tryFillingHole(rerouter: PatchRerouter, budget: Budget): void {
    const { grid } = this.#padded;
    const random = this.#random;
    const hole = random.pick(rerouter.holes);
    const opposites = rerouter.holes.filter((other) => grid.distance(hole, other) % 2 === 1);
    const partner = maxBy(opposites, (other) => -grid.distance(hole, other));
    const patch = this.#patchAround(hole, partner);
    budget.spend(rerouter.holes.length / 10);
    if (patch.sites.includes(partner) && random.below(CHOICES) > 0) {
      if (rerouter.reroute(patch, [hole, partner], [], budget)) this.#attempts = 0;
      return;
    }
    const alike = patch.sites.filter((site) => grid.distance(site, hole) % 2 === 0 && rerouter.isPassedThrough(site));
    if (alike.length === 0) return;
    const targets = range(CHOICES).map(() => random.pick(alike));
    const target = maxBy(targets, (site) => -grid.distance(site, partner));
    rerouter.reroute(patch, [hole], [target], budget);
  }

  #patchAround(hole: number, partner: number): BoardPatch {
    const { grid } = this.#padded;
    const random = this.#random;
    const growth = Math.min(MAX_SIDE - MIN_SIDE, 1 + Math.floor(this.#attempts / ATTEMPTS_TO_GROW));
    const side = MIN_SIDE + random.below(growth + 1);
    const place = (at: number, towards: number) => {
      const starts = range(1 + random.below(CHOICES)).map(() => at - random.below(side));
      return maxBy(starts, (start) => -Math.abs(2 * start + side - 1 - at - towards));
    };
    const left = place(grid.columnOf(hole), grid.columnOf(partner));
    return patchAt(grid, left, place(grid.rowOf(hole), grid.rowOf(partner)), side);
  }
}
