import type { Budget } from "../../../core/budget.ts";
import { best, range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import type { Board, Routing } from "../board.ts";
import type { Search } from "./descent.ts";
import { Lattice } from "./lattice.ts";
import { type Patch, Patchwork, patchAt } from "./patchwork.ts";
import { Router } from "./router.ts";

// These sufficed for planted boards from 14x14 to 100x100, and were tuned no further.
/** A patch starts small, and may grow by one for every few attempts that fill nothing. */
const [LEAST_SIDE, MOST_SIDE, ATTEMPTS_TO_GROW] = [4, 9, 6];
/** The best of this many random choices leans towards a goal, yet finds ways round. */
const CHOICES = 3;
/** Attempts that fill nothing, for each cell of the board's width and height, before the pairs are routed afresh. */
const PATIENCE = 4;

/**
 * Joins the pairs by short paths, lengthens those, and then walks each hole that is left towards one of the other
 * chessboard colour, with which it can be filled. It proves nothing, and may repeat itself. The board must have no obstacle.
 */
export class Filler implements Search {
  readonly #lattice: Lattice;
  readonly #random = seededRandom("filler");
  #stage: Router | Patchwork;
  /** Since a hole was last filled. */
  #attempts = 0;

  constructor(board: Board) {
    this.#lattice = new Lattice(board);
    this.#stage = new Router(this.#lattice, this.#random);
  }

  next(budget: Budget): Routing | "paused" {
    const { layout } = this.#lattice;
    while (budget.spend()) {
      const stage = this.#stage;
      if (stage instanceof Router) {
        if (!stage.negotiate(budget)) break;
        this.#stage = new Patchwork(this.#lattice, stage.paths);
        this.#stage.inflate(this.#random);
        this.#attempts = 0;
        budget.spend(layout.size);
      } else if (stage.holes.length > 0 && this.#attempts++ < PATIENCE * (layout.width + layout.height)) {
        this.#mend(stage, budget);
      } else {
        this.#stage = new Router(this.#lattice, this.#random);
        if (stage.holes.length === 0) return stage.routing();
      }
    }
    return "paused";
  }

  #mend(patchwork: Patchwork, budget: Budget): void {
    const { layout } = this.#lattice;
    const random = this.#random;
    const hole = random.pick(patchwork.holes);
    const opposites = patchwork.holes.filter((other) => layout.distance(hole, other) % 2 === 1);
    const partner = best(opposites, (other) => -layout.distance(hole, other));
    const patch = this.#patchAround(hole, partner);
    budget.spend(patchwork.holes.length / 10);
    if (patch.sites.includes(partner) && random.below(CHOICES) > 0) {
      if (patchwork.relay(patch, [hole, partner], [], budget)) this.#attempts = 0;
      return;
    }
    const alike = patch.sites.filter(
      (site) => layout.distance(site, hole) % 2 === 0 && patchwork.isPassedThrough(site),
    );
    if (alike.length === 0) return;
    const targets = range(CHOICES).map(() => random.pick(alike));
    const target = best(targets, (site) => -layout.distance(site, partner));
    patchwork.relay(patch, [hole], [target], budget);
  }

  #patchAround(hole: number, partner: number): Patch {
    const { layout } = this.#lattice;
    const random = this.#random;
    const growth = Math.min(MOST_SIDE - LEAST_SIDE, 1 + Math.floor(this.#attempts / ATTEMPTS_TO_GROW));
    const side = LEAST_SIDE + random.below(growth + 1);
    const place = (at: number, towards: number) => {
      const starts = range(1 + random.below(CHOICES)).map(() => at - random.below(side));
      return best(starts, (start) => -Math.abs(2 * start + side - 1 - at - towards));
    };
    const left = place(layout.columnOf(hole), layout.columnOf(partner));
    return patchAt(layout, left, place(layout.rowOf(hole), layout.rowOf(partner)), side);
  }
}
